// Runs the command line on files just under and just over each limit, with a heap of 2 GB.
// npm run build:cli && npx tsx bench/limits.ts [PATTERN_OF_NAMES]   (it needs GNU time)
// Every sentence is the same one, so the figures are the formats' and the pipeline's, not the model's.
import { PDFDocument, PDFName } from '@cantoo/pdf-lib'
import UPNG from '@cantoo/pdf-lib/upng'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { Pdfium } from '../src/core/formats/pdf/pdfium.ts'
import { renderPage } from '../src/core/formats/pdf/raster.ts'
import { limits } from '../src/core/limits.ts'
import { docx, type Entry, ods, xlsx } from './limits/packages.ts'

/** A file's contents for some count of things, or the size of a file that need hold nothing. */
type Make = (count: number) => string | number | Promise<Uint8Array>

const sentence = 'The parcel left the depot this morning.'
const filling = (text: string) => (bytes: number) => text.repeat(bytes / text.length)

async function book(pages: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  const first = pdf.addPage()
  for (let line = 0; line < 30; line++) first.drawText(sentence, { y: 750 - 24 * line, size: 11 })
  while (pdf.getPageCount() < pages) {
    const { node } = pdf.addPage()
    for (const key of [PDFName.Contents, PDFName.Resources]) node.set(key, first.node.get(key)!)
  }
  return pdf.save()
}

function numbered(bytes: number, line: (id: number) => string): string {
  const length = Math.floor(bytes / Buffer.byteLength(line(1e6)))
  return Array.from({ length }, (_, i) => line(1e6 + i)).join('')
}

async function picture(pixels: number): Promise<Uint8Array> {
  const pdfium = await Pdfium.start()
  const { handle } = pdfium.open(await book(1))
  const { data, width, height } = renderPage(pdfium, handle, 0, (area) => Math.sqrt(pixels / area))
  return new Uint8Array(UPNG.encode([data.buffer as ArrayBuffer], width, height, 0))
}

const pair = (id: number): string =>
  `<tu><tuv xml:lang="en"><seg>Parcel ${id} left the depot.</seg></tuv><tuv xml:lang="vi"><seg>Bưu kiện ${id} đã rời kho.</seg></tuv></tu>\n`
const files = (count: number, size: number): Entry[] =>
  Array<Uint8Array>(count)
    .fill(new Uint8Array(size))
    .map((bytes, i) => [`word/media/${i}.bin`, bytes])
const run = (text: string, look = ''): string => `<w:r>${look}<w:t>${text}</w:t></w:r>`

const paragraph = `<w:p>${run(sentence)}</w:p>`
const styled = `<w:p>${run('The parcel', '<w:rPr><w:b/><w:i/><w:sz w:val="24"/></w:rPr>')}${run(' left the depot.')}</w:p>`
const cue = `1\n00:00:01,000 --> 00:00:02,000\n<i>The parcel</i> left the depot this morning.\n\n`
const numbers = `<row>${'<c t="s"><v>0</v></c><c><v>1250.5</v></c><c><f>B1*2</f><v>2501</v></c>'.repeat(4)}</row>`
const textCell = `<row><c t="inlineStr"><is><t>${sentence}</t></is></c></row>`
const odsCell = `<table:table-row><table:table-cell><text:p>${sentence}</text:p></table:table-cell></table:table-row>`

const trials: [name: string, limit: number, make: Make][] = [
  [
    'bytes.docx',
    limits.fileBytes,
    (n) => (n > limits.fileBytes ? n : docx(paragraph, files(100, n / 100), 0)),
  ],
  ['unpacked.docx', limits.unpackedBytes, (n) => docx(paragraph, files(400, n / 400))],
  ['entries.docx', limits.archiveEntries, (n) => docx(paragraph, files(n, 1), 0)],
  ['paragraphs.docx', limits.paragraphs, (n) => docx(paragraph.repeat(n))],
  ['tags.docx', limits.elements, (n) => docx(styled.repeat(n / 9))],
  ['xml.xlsx', limits.markupBytes, (n) => xlsx(filling(numbers)(n), sentence)],
  ['cells.xlsx', limits.paragraphs, (n) => xlsx(textCell.repeat(n), sentence)],
  ['cells.ods', limits.paragraphs, (n) => ods(odsCell.repeat(n))],
  ['bytes.html', limits.markupBytes, filling(`<p>${`${sentence} `.repeat(12)}</p>\n`)],
  [
    'tags.html',
    limits.elements,
    (n) => `<p>${'<b>The</b> <a href="#">parcel</a> left. '.repeat(4)}`.repeat(n / 9),
  ],
  ['nesting.html', limits.nesting, (n) => '<div>'.repeat(n) + sentence + '</div>'.repeat(n)],
  ['bytes.md', limits.markdownBytes, filling(`${`${sentence} `.repeat(5)}\n\n`)],
  ['list.md', limits.markdownSigns, (n) => '- The *parcel* left.\n'.repeat(n / 3)],
  ['table.md', limits.markdownSigns, (n) => `|a|b|\n|-|-|\n${`|${sentence}|7|\n`.repeat(n / 4)}`],
  ['bytes.srt', limits.textBytes, filling(cue)],
  ['bytes.txt', limits.textBytes, filling(`${sentence} `)],
  ['lines.txt', limits.lines, (n) => 'The parcel left.\n'.repeat(n)],
  ['bytes.tmx', limits.markupBytes, (n) => `<tmx><body>${numbered(n, pair)}</body></tmx>`],
  ['bytes.csv', limits.textBytes, (n) => numbered(n, (id) => `parcel ${id},bưu kiện ${id}\n`)],
  ['pixels.png', limits.picturePixels, picture],
  ['pages.pdf', limits.pdfPages, book],
]

/** GNU time starts the command afresh, which would otherwise inherit this process's peak memory. */
function translate(path: string): string {
  const node = [process.execPath, '--max-old-space-size=2048', 'out/cli/dich.cjs']
  const aid = { '.tmx': '--memory', '.csv': '--glossary' }[extname(path)]
  const input = aid ? ['--text', sentence, aid] : ['--force']
  const command = ['-qf', '%U %S %M', ...node, 'translate', ...input, path]
  const { stderr, status } = spawnSync('time', command, { encoding: 'utf8', maxBuffer: Infinity })
  const lines = stderr.trim().split('\n')
  const [user = 0, system = 0, peak = 0] = lines.pop()!.split(' ').map(Number)
  const outcome = status === 0 ? 'translated' : lines.join(' ').replace(path, '').slice(0, 300)
  return `${(user + system).toFixed(1)} s of CPU, ${(peak / 1e3).toFixed(0)} MB, ${outcome}`
}

const scratch = mkdtempSync(join(tmpdir(), 'dich-limits-'))
try {
  for (const [name, limit, make] of trials.filter(([name]) => name.match(process.argv[2] ?? ''))) {
    for (const share of [0.98, 1.02]) {
      const path = join(scratch, name)
      const content = await make(Math.round(share * limit))
      writeFileSync(path, typeof content === 'number' ? '' : content)
      if (typeof content === 'number') truncateSync(path, content)
      console.log(`${name} at ${share * 100}%: ${translate(path)}`)
    }
  }
} finally {
  rmSync(scratch, { recursive: true })
}
