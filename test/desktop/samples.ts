import { PDFDocument } from '@cantoo/pdf-lib'
import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js'

const schemas = 'http://schemas.openxmlformats.org'

/** Different sentences, each with a number that must come back. */
export function crates(count) {
  return Array.from(
    { length: count },
    (_, index) =>
      `Crate ${100 + index} was weighed at the port and then sent to a village in the north.`,
  )
}

export async function docx(paragraphs) {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('')
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    '_rels/.rels': `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  }
  const zip = new ZipWriter(new Uint8ArrayWriter())
  for (const [name, xml] of Object.entries(parts)) await zip.add(name, new TextReader(xml))
  return zip.close()
}

export async function paragraphsOf(bytes) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries()
  const body = entries.find(({ filename }) => filename === 'word/document.xml')
  const xml = await body.getData(new TextWriter())
  return xml.match(/<w:p>.*?<\/w:p>/g).map((paragraph) => paragraph.replace(/<.*?>/g, ''))
}

export async function pdfOf(text, password = undefined) {
  const pdf = await PDFDocument.create()
  pdf.addPage().drawText(text, { x: 60, y: 700, size: 14 })
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: password })
  return pdf.save()
}

/** A PNG of the text, drawn by the page. */
export async function pictureOf(page, text) {
  const url = await page.evaluate((text) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 90 })
    const pen = canvas.getContext('2d')
    pen.fillStyle = 'white'
    pen.fillRect(0, 0, 640, 90)
    pen.fillStyle = 'black'
    pen.font = '28px "Inter Variable"'
    pen.fillText(text, 24, 54)
    return canvas.toDataURL()
  }, text)
  return Buffer.from(url.split(',')[1], 'base64')
}

/** A PDF that holds only a picture of the text. */
export async function scanOf(page, text) {
  const pdf = await PDFDocument.create()
  const picture = await pdf.embedPng(await pictureOf(page, text))
  pdf.addPage([320, 45]).drawImage(picture, { width: 320, height: 45 })
  return pdf.save()
}

/** The text as a document of each family of formats, by extension. */
export function documentMakers(page) {
  return {
    docx: (text) => docx([text]),
    pdf: pdfOf,
    txt: (text) => text,
    html: (text) => `<p><b>Notice.</b> ${text}</p>`,
    md: (text) => `# Notice\n\n${text}\n`,
    srt: (text) => `1\n00:00:01,000 --> 00:00:03,000\n${text}\n`,
    png: (text) => pictureOf(page, text),
    'scan.pdf': (text) => scanOf(page, text),
  }
}
