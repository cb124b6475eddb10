import {
  PDFArray,
  PDFContext,
  PDFDict,
  PDFRef,
  PDFStream,
  PDFStreamWriter,
  type PDFObject,
} from '@cantoo/pdf-lib'

/** A copy of a document that shares its objects until they are edited. */
export class Draft {
  readonly context = PDFContext.create()
  readonly #refs = new Map<PDFObject, PDFRef>()
  readonly #edited = new Map<PDFDict, PDFDict>()

  constructor(original: PDFContext) {
    for (const [ref, object] of original.enumerateIndirectObjects()) {
      this.context.assign(ref, object)
      this.#refs.set(object, ref)
    }
    // A reference to an object that is missing must not come to mean a new one.
    this.context.largestObjectNumber += 1000
    this.context.trailerInfo = { Root: original.trailerInfo.Root, Info: original.trailerInfo.Info }
  }

  refOf(object: PDFObject): PDFRef {
    const ref = this.#refs.get(object) ?? this.context.register(object)
    this.#refs.set(object, ref)
    return ref
  }

  /** The draft's own version of one of the original's dictionaries. */
  edit(dict: PDFDict): PDFDict {
    const copy = this.#edited.get(dict) ?? dict.clone(this.context)
    this.#edited.set(dict, copy)
    this.context.assign(this.refOf(dict), copy)
    return copy
  }

  /** Leaves out all that nothing refers to any more, the English content above all. */
  async save(): Promise<Uint8Array> {
    const { context } = this
    const reached = new Set<PDFRef>()
    const waiting = [context.trailerInfo.Root, context.trailerInfo.Info]
    while (waiting.length > 0) {
      const object = waiting.pop()
      if (object instanceof PDFStream) waiting.push(object.dict)
      else if (object instanceof PDFDict) for (const value of object.values()) waiting.push(value)
      else if (object instanceof PDFArray) for (const item of object.asArray()) waiting.push(item)
      else if (object instanceof PDFRef && !reached.has(object)) {
        reached.add(object)
        waiting.push(context.lookup(object))
      }
    }
    for (const [ref] of context.enumerateIndirectObjects())
      if (!reached.has(ref)) context.delete(ref)
    return PDFStreamWriter.forContext(context, 500).serializeToBuffer()
  }
}
