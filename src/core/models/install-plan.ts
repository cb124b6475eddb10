import { existsSync, readdirSync } from 'node:fs'
import { statfs } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import { Problem } from '../problem.ts'
import { catalogue, idOf } from './catalogue.ts'
import { checkpointFiles } from './checkpoint/checkpoint-files.ts'
import { sizeOf } from './checkpoint/stored-tensor.ts'
import { describeModel } from './families/families.ts'
import { isFolder } from '../is-folder.ts'
import type { HubOptions } from './hub/hub-request.ts'
import {
  filePath,
  type HubFile,
  hubJson,
  isRepository,
  resolveSnapshot,
  type Snapshot,
} from './hub/snapshot.ts'
import { readJson } from './model-problems.ts'
import { downloadsOf, installationOf, shippedIds, storeFolder } from './model-store.ts'

/** What an install will do, for the user to see first. Plain data, so it can cross processes. */
export interface InstallPlan {
  readonly id: string
  /** A repository's name, or a folder. */
  readonly origin: string
  readonly licence?: string
  /** Absent for a folder. */
  readonly download?: Snapshot & { readonly files: readonly HubFile[] }
  /** What is still to be fetched, which is less after an interruption. */
  readonly downloadBytes: number
  /** An estimate of the most that the install takes at once. */
  readonly neededBytes: number
  readonly freeBytes: number
}

/** fp16 weights, and int8 graphs with some room to spare. */
const KEPT_BYTES_A_WEIGHT = 3.2
const configSchema = z.looseObject({})

const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0)

/** Refuses an unsupported model now, before gigabytes are fetched. */
function keptBytes(origin: string, config: Record<string, unknown>, bytes: number): number {
  describeModel(origin, config)
  const isHalf = /16$/.test(String(config.dtype ?? config.torch_dtype))
  return Math.ceil((bytes / (isHalf ? 2 : 4)) * KEPT_BYTES_A_WEIGHT)
}

export async function freeBytes(): Promise<number> {
  let folder = storeFolder()
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder)
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}

/** An import goes by its folder's name, numbered if another model has that. */
function idForFolder(folder: string): string {
  const reserved = [...shippedIds(), ...catalogue.map(({ id }) => id)]
  for (let n = 1; ; n++) {
    const id = basename(folder) + (n > 1 ? `-${n}` : '')
    if (!reserved.includes(id) && (installationOf(id)?.origin ?? folder) === folder) return id
  }
}

async function planImport(folder: string): Promise<InstallPlan> {
  const { weights, tokenizer } = checkpointFiles(folder, readdirSync(folder))
  const bytes = sum([...weights, ...tokenizer].map((name) => sizeOf(join(folder, name))))
  return {
    id: idForFolder(folder),
    origin: folder,
    downloadBytes: 0,
    neededBytes: keptBytes(folder, readJson(join(folder, 'config.json'), configSchema), bytes),
    freeBytes: await freeBytes(),
  }
}

async function planDownload(repository: string, options: HubOptions): Promise<InstallPlan> {
  const id = idOf(repository)
  const { licence, files: all, ...snapshot } = await resolveSnapshot(repository, options)
  const names = all.map(({ name }) => name)
  const { settings, weights, tokenizer } = checkpointFiles(repository, names)
  const files = all.filter(({ name }) => [...settings, ...weights, ...tokenizer].includes(name))
  const config = await hubJson(filePath(snapshot, 'config.json'), repository, configSchema, options)
  const bytes = sum(files.map((file) => file.bytes))
  const held = sum(files.map(({ name }) => sizeOf(join(downloadsOf(id), snapshot.commit, name))))
  const downloadBytes = Math.max(0, bytes - held)
  return {
    id,
    origin: repository,
    // A fine-tune is bound by its base model's licence, whatever its own page says.
    licence: catalogue.find((entry) => entry.id === id)?.licence ?? licence,
    download: { ...snapshot, files },
    downloadBytes,
    neededBytes: downloadBytes + keptBytes(repository, config, bytes),
    freeBytes: await freeBytes(),
  }
}

/** `name` is a catalogue id, a folder, or a repository's name or address. Nothing is written. */
export async function planInstall(name: string, options: HubOptions = {}): Promise<InstallPlan> {
  const listed = catalogue.find(({ id }) => id === idOf(name))
  if (!listed && isFolder(name)) return planImport(resolve(name))
  const repository =
    listed?.repository ??
    name.trim().replace(/^https:\/\/(?:huggingface|hf)\.co\/([^/]+\/[^/?#]+).*/, '$1')
  if (isRepository(repository)) return planDownload(repository, options)
  if (shippedIds().includes(name))
    throw new Problem('shipped-model', `${name} comes with Dịch, so there is nothing to add.`)
  const ids = catalogue.map(({ id }) => id).join(', ')
  const message = `"${name}" is not a folder, a repository (owner/name) or one of ${ids}.`
  throw new Problem('missing-model', message)
}
