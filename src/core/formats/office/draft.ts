import type { Archive } from '../archive.ts'
import type { Document } from '../format.ts'
import type { TextUnit } from '../text-unit.ts'
import { decodeXml, encodeXml, parseXml, type XmlOptions } from '../xml.ts'
import type { Job } from './job.ts'
import { createPart, type Part } from './part.ts'

/** A zip of XML parts, which collects units and patches as its parts are read. */
export interface Draft {
  readonly archive: Archive
  readonly units: TextUnit[]
  /** Each part is parsed once. */
  open(name: string, keep?: XmlOptions['keep']): Promise<Part>
  /** Packages inside this one, by entry. They share its units. */
  readonly embedded: Map<string, Draft>
  /** The entries that a job changes. */
  changes(job: Job): Promise<Map<string, Uint8Array>>
}

export function createDraft(
  archive: Archive,
  prefixes: XmlOptions['prefixes'],
  units: TextUnit[] = [],
): Draft {
  const parts = new Map<string, Part>()
  const embedded = new Map<string, Draft>()

  async function open(name: string, keep?: XmlOptions['keep']): Promise<Part> {
    if (!parts.has(name)) {
      const source = decodeXml(await archive.read(name))
      const root = parseXml(source, { prefixes, keep })
      parts.set(name, createPart({ name, source, root, units }))
    }
    return parts.get(name)!
  }

  async function changes(job: Job): Promise<Map<string, Uint8Array>> {
    const entries = new Map<string, Uint8Array>()
    for (const [name, part] of parts) {
      const text = part.copy({ start: 0, end: part.source.length }, job)
      if (text === part.source) continue
      entries.set(name, encodeXml(part.finishers.reduce((xml, finish) => finish(xml, job), text)))
    }
    for (const [name, inner] of embedded) {
      const changed = await inner.changes(job)
      if (changed.size > 0) entries.set(name, await inner.archive.rewrite(changed))
    }
    return entries
  }

  return { archive, units, open, embedded, changes }
}

export function toDocument(draft: Draft): Document {
  return {
    units: draft.units,
    async write(translations, { bilingual = false, onOverflow = () => undefined } = {}) {
      return draft.archive.rewrite(await draft.changes({ translations, bilingual, onOverflow }))
    },
  }
}
