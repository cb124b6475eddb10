import { type Range, slice } from '../../text/range.ts'
import { firstIndex } from '../../text/sorted-ranges.ts'
import type { TextUnit } from '../text-unit.ts'
import { setAttribute } from '../xml-tree.ts'
import type { XmlElement } from '../xml.ts'
import type { Job } from './job.ts'

/** Gives new text, or `undefined` to leave things as they are. */
export type Rewrite = (job: Job) => string | undefined

/** An XML file in the package, and the places in it that a translation changes. */
export interface Part {
  readonly name: string
  readonly source: string
  readonly root: XmlElement
  /** Those of the whole document, to which readers add. */
  readonly units: TextUnit[]
  /** Patches may nest, as a text box does in a paragraph: the outer one copies the inner. */
  patch(range: Range, rewrite: Rewrite): void
  patchAttribute(element: XmlElement, name: string, value: Rewrite): void
  /** Some of the source, with the patches inside it applied. */
  copy(range: Range, job: Job): string
  /** Passes over the whole text, for a part that has changed. */
  readonly finishers: ((text: string, job: Job) => string)[]
}

interface Patch extends Range {
  readonly rewrite: Rewrite
  running: boolean
}

export function createPart(file: Pick<Part, 'name' | 'source' | 'root' | 'units'>): Part {
  const { source } = file
  const patches: Patch[] = []
  let sorted = true

  function patch({ start, end }: Range, rewrite: Rewrite): void {
    patches.push({ start, end, rewrite, running: false })
    sorted = false
  }

  function patchAttribute(element: XmlElement, name: string, value: Rewrite): void {
    patch(setAttribute(source, element, name, ''), (job) => {
      const text = value(job)
      return text === undefined ? undefined : setAttribute(source, element, name, text).text
    })
  }

  function copy(range: Range, job: Job): string {
    if (!sorted) patches.sort((a, b) => a.start - b.start || b.end - a.end)
    sorted = true
    let text = ''
    let copied = range.start
    for (let i = firstIndex(patches, ({ start }) => start >= range.start); ; i++) {
      const next = patches[i]
      if (!next || next.start >= range.end) return text + source.slice(copied, range.end)
      if (next.start < copied || next.end > range.end || next.running) continue
      const rewritten = run(next, job)
      if (rewritten === undefined) continue
      text += source.slice(copied, next.start) + rewritten
      copied = next.end
    }
  }

  return { ...file, patch, patchAttribute, copy, finishers: [] }
}

/** A patch may copy its own range, and must not meet itself there. */
function run(patch: Patch, job: Job): string | undefined {
  patch.running = true
  try {
    return patch.rewrite(job)
  } finally {
    patch.running = false
  }
}

export function contentOf(element: XmlElement): Range {
  return { start: element.contentStart, end: element.contentEnd }
}

/** What lies before and after the content of `inner`, which is `outer` or inside it. */
export function around(outer: XmlElement, inner = outer): [Range, Range] {
  return [
    { start: outer.start, end: inner.contentStart },
    { start: inner.contentEnd, end: outer.end },
  ]
}

/** Elements as they were written. */
export function sourceOf(part: Part, ...ranges: (Range | undefined)[]): string {
  return ranges.map((range) => (range ? slice(part.source, range) : '')).join('')
}
