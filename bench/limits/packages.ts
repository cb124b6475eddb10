// The smallest Office and OpenDocument files that hold some given XML.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'

export type Entry = [name: string, content: string | Uint8Array]

const schemas = 'http://schemas.openxmlformats.org'
const types = `${schemas}/officeDocument/2006/relationships`

async function zip(entries: readonly Entry[], level?: number): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level })
  for (const [name, content] of entries) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))))
  }
  return writer.close()
}

/** Each relationship's id is its type. */
function relationships(targets: Record<string, string>): string {
  const list = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${types}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${list.join('')}</Relationships>`
}

export function docx(body: string, others: Entry[] = [], level?: number): Promise<Uint8Array> {
  const xml = `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`
  const main = 'word/document.xml'
  return zip(
    [['_rels/.rels', relationships({ officeDocument: main })], [main, xml], ...others],
    level,
  )
}

export function xlsx(rows: string, shared: string): Promise<Uint8Array> {
  const root = (name: string, content: string): string =>
    `<${name} xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${types}">${content}</${name}>`
  return zip([
    ['_rels/.rels', relationships({ officeDocument: 'xl/workbook.xml' })],
    ['xl/_rels/workbook.xml.rels', relationships({ worksheet: 'a.xml', sharedStrings: 'b.xml' })],
    ['xl/workbook.xml', root('workbook', '<sheets><sheet name="A" r:id="worksheet"/></sheets>')],
    ['xl/a.xml', root('worksheet', `<sheetData>${rows}</sheetData>`)],
    ['xl/b.xml', root('sst', `<si><t>${shared}</t></si>`)],
  ])
}

export function ods(rows: string): Promise<Uint8Array> {
  const declarations = ['office', 'table', 'text', 'style']
    .map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
    .join(' ')
  const body = `<office:body><office:spreadsheet><table:table>${rows}</table:table></office:spreadsheet></office:body>`
  const xml = `<office:document-content ${declarations}><office:automatic-styles/>${body}</office:document-content>`
  return zip([['content.xml', xml]])
}
