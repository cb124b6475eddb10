import { Problem } from '../../../problem.ts'
import { openArchive } from '../../archive.ts'
import type { Format } from '../../format.ts'
import { child, children, descendants } from '../../xml-tree.ts'
import { createDraft, type Draft, toDocument } from '../draft.ts'
import { prefixes } from './namespaces.ts'
import { readPart } from './read-part.ts'

/** LibreOffice's documents, presentations and spreadsheets, and their templates. */
export const openDocument: Format = {
  async read(bytes) {
    const draft = createDraft(await openArchive(bytes), prefixes)
    const manifest = 'META-INF/manifest.xml'
    const root = draft.archive.names.includes(manifest)
      ? (await draft.open(manifest)).root
      : undefined
    if (descendants(root, 'manifest:encryption-data').length > 0) {
      const advice = 'Open it in LibreOffice and save a copy without one.'
      throw new Problem('encrypted', `The file is protected by a password. ${advice}`)
    }
    await readFolder(draft, '')
    // Charts and other embedded documents each have a folder.
    for (const { attributes } of children(root)) {
      const { 'manifest:full-path': path = '', 'manifest:media-type': type = '' } = attributes
      const isDocument = /opendocument\.(chart|text|spreadsheet|presentation|graphics)$/.test(type)
      if (isDocument && draft.archive.names.includes(`${path}content.xml`))
        await readFolder(draft, path)
    }
    return toDocument(draft)
  },
}

async function readFolder(draft: Draft, folder: string): Promise<void> {
  const [contentName, name] = [`${folder}content.xml`, `${folder}styles.xml`]
  const has = (part: string): boolean => draft.archive.names.includes(part)
  const common = has(name) ? await draft.open(name) : undefined
  // A template may have styles and nothing else.
  const content = has(contentName) || !common ? await draft.open(contentName) : undefined
  const kind = children(child(content?.root, 'office:body'))[0]?.name ?? ''
  for (const part of [content, common]) if (part) readPart(part, common?.root, kind)
}
