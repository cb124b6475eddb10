import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dataFolder } from '../paths.ts'
import type { Architecture } from './architecture.ts'

/** Raise this with any change to the files that the converter writes. */
const CONVERTER_VERSION = 2
const MANIFEST = 'architecture.json'

export type Precision = 'int8' | 'fp32'

export interface ConvertedModel {
  readonly folder: string
  readonly precision: Precision
  readonly architecture: Architecture
  /** Changes whenever the checkpoint or the converter does. */
  readonly stamp: string
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)
}

function stampOf(checkpoint: string): string {
  const files = fs.readdirSync(checkpoint).filter((name) => !/^\.|\.md$/.test(name))
  const versions = files.sort().map((name) => {
    const { size, mtimeMs } = fs.statSync(join(checkpoint, name))
    return [name, size, mtimeMs]
  })
  return digest([CONVERTER_VERSION, versions])
}

/** The checkpoint's graphs, converted now if this is their first use. */
export async function convertedModel(
  checkpoint: string,
  precision: Precision,
): Promise<ConvertedModel> {
  const stamp = stampOf(checkpoint)
  const name = `${basename(checkpoint)}-${digest(checkpoint)}`
  const folder = join(dataFolder(), 'graphs', name, precision, stamp)
  if (!fs.existsSync(folder)) await convertInto(folder, checkpoint, precision)
  const architecture = JSON.parse(fs.readFileSync(join(folder, MANIFEST), 'utf8')) as Architecture
  return { folder, precision, architecture, stamp: `${precision}-${stamp}` }
}

/** The folder appears whole or not at all. When two processes race, the first to finish wins. */
async function convertInto(
  folder: string,
  checkpoint: string,
  precision: Precision,
): Promise<void> {
  const { convert } = await import('./convert.ts')
  const parent = dirname(folder)
  fs.mkdirSync(parent, { recursive: true })
  const draft = fs.mkdtempSync(`${folder}-`)
  try {
    fs.writeFileSync(join(draft, MANIFEST), JSON.stringify(convert(checkpoint, draft, precision)))
    fs.renameSync(draft, folder)
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true })
    if (!fs.existsSync(folder)) throw error
  }
  const outdated = fs.readdirSync(parent).filter((name) => name !== basename(folder))
  // What cannot be removed is still in use, and goes after the next conversion.
  await Promise.allSettled(
    outdated.map((name) => fs.promises.rm(join(parent, name), { recursive: true })),
  )
}
