/**
 * Reads and writes the 872-page handbook without a model, at its own size and at ten times that.
 *
 *     npx tsx bench/handbook.ts FOLDER    (which holds docx/unstructured-handbook-872p.docx)
 */
import { execFileSync } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openArchive } from '../src/core/formats/archive.ts'
import { officeOpenXml } from '../src/core/formats/office/ooxml/office-open-xml.ts'
import { decodeXml, encodeXml } from '../src/core/formats/xml.ts'

async function measure(path: string): Promise<void> {
  const [cpuBefore, started] = [process.cpuUsage(), performance.now()]
  const document = await officeOpenXml.read(await readFile(path))
  // An unchanged paragraph is only copied, so change every one, keeping its marks in place.
  const translations = document.units.map((unit) => ({
    ...unit,
    text: `${unit.text.replaceAll('e', 'ệ')} ạ`,
  }))
  await document.write(translations)
  const { user, system } = process.cpuUsage(cpuBefore)
  const figures = [
    `${document.units.length} units`,
    `${((performance.now() - started) / 1e3).toFixed(2)} s`,
    `${((user + system) / 1e6).toFixed(2)} s of CPU`,
    `${Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)} MB at the peak`,
  ]
  console.log(figures.join(', '))
}

async function repeatBody(bytes: Uint8Array, times: number): Promise<Uint8Array> {
  const archive = await openArchive(bytes)
  const name = 'word/document.xml'
  const xml = decodeXml(await archive.read(name))
  const [start, end] = [xml.indexOf('<w:body>') + '<w:body>'.length, xml.lastIndexOf('<w:sectPr')]
  const longer = xml.slice(0, start) + xml.slice(start, end).repeat(times) + xml.slice(end)
  return archive.rewrite(new Map([[name, encodeXml(longer)]]))
}

async function compare(folder: string): Promise<void> {
  const handbook = await readFile(join(folder, 'docx/unstructured-handbook-872p.docx'))
  const scratch = await mkdtemp(join(tmpdir(), 'dich-handbook-'))
  try {
    for (const times of [1, 10]) {
      const path = join(scratch, `${times}.docx`)
      await writeFile(path, await repeatBody(handbook, times))
      // Each size gets a process of its own, so that the peak is its own.
      const report = execFileSync(process.execPath, [
        ...process.execArgv,
        import.meta.filename,
        path,
      ])
      console.log(`${times}×: ${report.toString().trim()}`)
    }
  } finally {
    await rm(scratch, { recursive: true })
  }
}

const [, , target] = process.argv
if (!target) throw new Error('Give the folder of sample documents.')
await (target.endsWith('.docx') ? measure(target) : compare(target))
