import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { unescape } from 'node:querystring'
import { dataFolder, packageRoot } from '../paths.ts'
import { writeWhole } from '../write-whole.ts'

export const FALLBACK_MODEL = 'builtin'
export const RECORD = 'installed.json'

/** Writing this is the last step of an install, so a model is there whole or not at all. */
export interface Installation {
  /** A repository's name, or the folder that was imported. */
  readonly origin: string
  readonly commit?: string
  readonly licence?: string
  /** The checkpoint's folder, inside the model's home. */
  readonly checkpoint: string
}

export const storeFolder = (): string => join(dataFolder(), 'models')

/** Holds a model's record, checkpoint, self-test and unfinished download. */
export const homeOf = (id: string): string => join(storeFolder(), encodeURIComponent(id))

export const downloadsOf = (id: string): string => join(homeOf(id), 'download')

/** A note that is missing or damaged counts as never written. */
export function readNote(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch {
    return undefined
  }
}

export async function writeNote(path: string, note: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeWhole(path, JSON.stringify(note, undefined, 2), { replace: true })
}

export function installationOf(id: string): Installation | undefined {
  return readNote(join(homeOf(id), RECORD)) as Installation | undefined
}

/** The models that come with Dịch. */
export function shippedIds(): string[] {
  const folder = join(packageRoot, 'models')
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, 'config.json')))
}

/** The ids that have a home, whether or not their install has finished. */
export function storedIds(): string[] {
  if (!existsSync(storeFolder())) return []
  return readdirSync(storeFolder(), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => unescape(name))
}

export function checkpointOf(id: string): string | undefined {
  if (shippedIds().includes(id)) return join(packageRoot, 'models', id)
  const installation = installationOf(id)
  return installation && join(homeOf(id), installation.checkpoint)
}

const defaultNote = (): string => join(dataFolder(), 'default-model.json')

/** The model that is used when none is named. */
export function defaultModel(): string {
  const id = readNote(defaultNote())
  return typeof id === 'string' && checkpointOf(id) ? id : FALLBACK_MODEL
}

export function writeDefaultModel(id: string): Promise<void> {
  return writeNote(defaultNote(), id)
}
