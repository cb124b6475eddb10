import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { openArchive } from '../../../src/core/formats/archive.ts'
import { officeOpenXml } from '../../../src/core/formats/office/ooxml/office-open-xml.ts'
import { openDocument } from '../../../src/core/formats/office/opendocument/open-document.ts'
import { decodeXml, parseXml } from '../../../src/core/formats/xml.ts'
import { descendants, textOf } from '../../../src/core/formats/xml-tree.ts'
import { shout } from '../text-files.ts'

export async function zip(entries, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    level: 0,
    ...options,
  })
  for (const [name, content] of Object.entries(entries)) {
    const Reader = typeof content === 'string' ? TextReader : Uint8ArrayReader
    await writer.add(name, new Reader(content))
  }
  return writer.close()
}

/** Every entry as text. Fails if any XML is not well formed. */
export async function unzip(bytes) {
  const archive = await openArchive(bytes)
  const entries = {}
  for (const name of archive.names) {
    const content = await archive.read(name)
    entries[name] = /\.(xml|rels)$|mimetype/.test(name) ? decodeXml(content) : content
    if (name.endsWith('.xml')) parseXml(entries[name])
  }
  return entries
}

const formatOf = (entries) => ('mimetype' in entries ? openDocument : officeOpenXml)

export const open = async (entries) => formatOf(entries).read(await zip(entries))

export const textsOf = async (entries) => (await open(entries)).units.map(({ text }) => text)

/** The entries, with each unit put through `translate`. */
export async function translated(entries, translate = shout, options = {}) {
  const document = await open(entries)
  return unzip(await document.write(document.units.map(translate), options))
}

/** Translates by a word list, for units with no marks. */
export const using = (words) => (unit) => ({ ...unit, text: words[unit.text] ?? unit.text })

export const find = (xml, ...names) => descendants(parseXml(xml), ...names)
export const texts = (xml, ...names) => find(xml, ...names).map(textOf)
export const values = (xml, name, attribute) =>
  find(xml, name).map((each) => each.attributes[attribute])
