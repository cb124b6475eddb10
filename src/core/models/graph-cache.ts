import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dataFolder } from '../paths.ts'
import { checkpointFiles } from './checkpoint/checkpoint-files.ts'
import type { Build, ConvertedModel, Manifest, OnShare } from './converted-model.ts'
import { diskProblem } from './model-problems.ts'
import { readNote } from './model-store.ts'

/** Raise this with any change to the files that the converter writes. */
const CONVERTER_VERSION = 14
const MANIFEST = 'manifest.json'

interface ManifestNote {
  readonly manifest: Manifest
  readonly sizes: readonly (readonly [name: string, bytes: number | undefined])[]
}

export const cpuBuild: Build = { precision: 'int8', caching: 'borrowed' }

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)
}

function stampOf(checkpoint: string): string {
  const { settings, weights, tokenizer } = checkpointFiles(
    checkpoint,
    fs.readdirSync(checkpoint).sort(),
  )
  const versions = [...settings, ...weights, ...tokenizer].map((name) => {
    const { size, mtimeMs } = fs.statSync(join(checkpoint, name))
    return [name, size, mtimeMs]
  })
  return digest([CONVERTER_VERSION, versions])
}

export function graphsOf(checkpoint: string): string {
  // An AppImage is mounted at a new place for each run.
  const { APPDIR, APPIMAGE } = process.env
  const place = APPDIR && APPIMAGE ? checkpoint.replace(APPDIR, APPIMAGE) : checkpoint
  return join(dataFolder(), 'graphs', `${basename(checkpoint)}-${digest(place)}`)
}

function kindOf({ precision, caching }: Build): string {
  return caching === 'borrowed' ? precision : `${precision}-${caching}`
}

/** Frees the disk of graphs that are not wanted. Any that are in use may stay. */
export async function removeGraphs(checkpoint: string, build: Build): Promise<void> {
  const folder = join(graphsOf(checkpoint), kindOf(build))
  await Promise.allSettled([fs.promises.rm(folder, { recursive: true })])
}

const sizeOf = (path: string): number | undefined =>
  fs.statSync(path, { throwIfNoEntry: false })?.size

/** A cleaner or a failing disk may have removed a file, or cut it short. */
function manifestIfWhole(folder: string): Manifest | undefined {
  const note = readNote(join(folder, MANIFEST)) as ManifestNote | undefined
  const isWhole = note?.sizes.every(([name, size]) => sizeOf(join(folder, name)) === size)
  return isWhole ? note?.manifest : undefined
}

/** Sends the files to the disk before they are trusted, as the power may fail. */
function seal(folder: string, manifest: Manifest): void {
  const sizes = fs.readdirSync(folder).map((name) => {
    fs.appendFileSync(join(folder, name), '', { flush: true })
    return [name, sizeOf(join(folder, name))] as const
  })
  const note: ManifestNote = { manifest, sizes }
  fs.writeFileSync(join(folder, MANIFEST), JSON.stringify(note), { flush: true })
}

/** The checkpoint's graphs, converted now if this is their first use. */
export async function convertedModel(
  checkpoint: string,
  { precision, caching }: Build = cpuBuild,
  onShare?: OnShare,
): Promise<ConvertedModel> {
  const build = { precision, caching }
  const kind = kindOf(build)
  const stamp = stampOf(checkpoint)
  const folder = join(graphsOf(checkpoint), kind, stamp)
  const manifest =
    manifestIfWhole(folder) ??
    (await convertInto(folder, checkpoint, build, onShare).catch((error: unknown) => {
      throw diskProblem(error, dataFolder())
    }))
  return { ...manifest, ...build, folder, stamp: `${kind}-${stamp}` }
}

/** The folder appears whole or not at all. When two processes race, the first to finish wins. */
async function convertInto(
  folder: string,
  checkpoint: string,
  build: Build,
  onShare?: OnShare,
): Promise<Manifest> {
  const { convert } = await import('./convert.ts')
  const parent = dirname(folder)
  fs.mkdirSync(parent, { recursive: true })
  const draft = fs.mkdtempSync(`${folder}-`)
  try {
    seal(draft, await convert(checkpoint, draft, build, onShare))
    if (fs.existsSync(folder) && !manifestIfWhole(folder)) fs.rmSync(folder, { recursive: true })
    fs.renameSync(draft, folder)
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true })
    if (!manifestIfWhole(folder)) throw error
  }
  const outdated = fs.readdirSync(parent).filter((name) => name !== basename(folder))
  // What cannot be removed is still in use, and goes after the next conversion.
  await Promise.allSettled(
    outdated.map((name) => fs.promises.rm(join(parent, name), { recursive: true })),
  )
  return manifestIfWhole(folder)!
}
