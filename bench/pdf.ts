// What a PDF costs without the model or OCR: npx tsx bench/pdf.ts FOLDER
// Times each PDF in the folder that has a text layer, then follows memory through 500 of their pages.
import { PDFDocument } from '@cantoo/pdf-lib'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { pdf } from '../src/core/formats/pdf/pdf.ts'
import type { TextUnit } from '../src/core/formats/text-unit.ts'

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('usage: npx tsx bench/pdf.ts FOLDER')
setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc') as () => void

/** A third longer, so that paragraphs must be fitted as real translations are. */
function lengthened({ text, marks }: TextUnit): TextUnit {
  return { text: text + ' bản dịch'.repeat(Math.ceil(text.length / 27)), marks }
}

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1e6
}

async function roundTrip(bytes: Uint8Array): Promise<void> {
  const document = await pdf.read(bytes)
  await document.write(document.units.map(lengthened))
}

function memory(): string {
  collectGarbage()
  const { heapUsed, rss } = process.memoryUsage()
  return `heap ${(heapUsed / 1e6).toFixed(0)} MB, resident ${(rss / 1e6).toFixed(0)} MB`
}

const sources: PDFDocument[] = []
for (const name of (await readdir(folder)).filter((file) => file.endsWith('.pdf'))) {
  const bytes = await readFile(join(folder, name))
  const source = await PDFDocument.load(bytes, { ignoreEncryption: true })
  const fonts = (page: ReturnType<PDFDocument['getPage']>): boolean =>
    String(page.node.Resources()).includes('/Font')
  if (source.isEncrypted || !source.getPages().every(fonts)) continue
  sources.push(source)
  const first = await cpuSeconds(() => roundTrip(bytes))
  const again = await cpuSeconds(() => roundTrip(bytes))
  const pages = source.getPageCount()
  console.log(
    `${name}: ${pages} pages, ${(first / pages).toFixed(3)} s a page, then ${(again / pages).toFixed(3)}`,
  )
}

const pageCount = 500
const book = await PDFDocument.create()
for (const source of sources) {
  const wanted = Math.ceil(pageCount / sources.length)
  const indices = Array.from({ length: wanted }, (_, index) => index % source.getPageCount())
  for (const page of await book.copyPages(source, indices))
    if (book.getPageCount() < pageCount) book.addPage(page)
}
const bytes = await book.save()
const seconds = await cpuSeconds(async () => {
  const onProgress = (share: number): void => {
    const page = Math.round(share * pageCount)
    if (page % 100 === 0) console.log(`after reading ${page} pages: ${memory()}`)
  }
  const document = await pdf.read(bytes, { onProgress })
  await document.write(document.units.map(lengthened))
  console.log(`after writing: ${memory()}`)
})
const peak = (process.resourceUsage().maxRSS / 1e3).toFixed(0)
console.log(
  `${pageCount} pages: ${(seconds / pageCount).toFixed(3)} s of CPU a page, peak resident ${peak} MB`,
)
