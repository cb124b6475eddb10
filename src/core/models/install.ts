import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Problem } from '../problem.ts'
import { formatBytes } from './byte-size.ts'
import { checkpointFiles } from './checkpoint/checkpoint-files.ts'
import { indexWeights } from './checkpoint/open-weights.ts'
import { writeHalfSafetensors } from './checkpoint/safetensors.ts'
import { convertedModel, cpuBuild, graphsOf } from './graph-cache.ts'
import { LOCK, withHome } from './home-lock.ts'
import { download } from './hub/download.ts'
import type { HubOptions } from './hub/hub-request.ts'
import { freeBytes, type InstallPlan } from './install-plan.ts'
import { downloadsOf, type Installation, RECORD, storeFolder, writeNote } from './model-store.ts'

export interface InstallProgress {
  readonly phase: 'downloading' | 'storing' | 'converting' | 'testing'
  /** From 0 to 1, in each phase. */
  readonly share: number
}

export interface InstallOptions extends HubOptions {
  readonly onProgress?: (progress: InstallProgress) => void
}

/** Reports at most a thousand times a phase, and throws once the install is cancelled. */
function reporter(
  phase: InstallProgress['phase'],
  options: InstallOptions,
): (share: number) => void {
  let last = -1
  return (exact) => {
    options.signal?.throwIfAborted()
    const share = Math.floor(1000 * exact) / 1000
    if (share !== last) options.onProgress?.({ phase, share: (last = share) })
  }
}

async function discard(path: string): Promise<void> {
  for (const part of [graphsOf(path), path]) await rm(part, { recursive: true, force: true })
}

async function keepOnly(folder: string, kept: readonly string[]): Promise<void> {
  for (const name of await readdir(folder))
    if (!kept.includes(name) && !LOCK.test(name)) await discard(join(folder, name))
}

/** The folder that holds the original files, fetched first if need be. */
async function originals(plan: InstallPlan, options: InstallOptions): Promise<string> {
  if (!plan.download) return plan.origin
  const { commit, files } = plan.download
  const folder = join(downloadsOf(plan.id), commit)
  await mkdir(folder, { recursive: true })
  await keepOnly(downloadsOf(plan.id), [commit])
  const report = reporter('downloading', options)
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0)
  let done = 0
  for (const file of files) {
    const onBytes = (held: number): void => report((done + held) / total)
    await download(plan.download, file, join(folder, file.name), onBytes, options)
    done += file.bytes
  }
  return folder
}

async function store(from: string, to: string, options: InstallOptions): Promise<void> {
  const { settings, tokenizer } = checkpointFiles(from, await readdir(from))
  for (const name of [...settings, ...tokenizer])
    await writeFile(join(to, name), await readFile(join(from, name)), { flush: true })
  const path = join(to, 'model.safetensors')
  await writeHalfSafetensors(path, await indexWeights(from), reporter('storing', options))
}

/**
 * Downloads, keeps the weights as fp16, and converts. An earlier version stays in use until the
 * new one is whole. If this is cut short, only the download stays, for the next attempt.
 */
export async function install(plan: InstallPlan, options: InstallOptions = {}): Promise<void> {
  const free = await freeBytes()
  if (free < plan.neededBytes) {
    const message = `${plan.id} needs ${formatBytes(plan.neededBytes)} to install, and the disk that holds ${storeFolder()} has ${formatBytes(free)} free.`
    throw new Problem('disk-full', message)
  }
  await withHome(plan.id, async (home) => {
    const source = await originals(plan, options)
    const checkpoint = await mkdtemp(join(home, 'checkpoint-'))
    try {
      await store(source, checkpoint, options)
      await convertedModel(checkpoint, cpuBuild, reporter('converting', options))
      const { origin, licence, download } = plan
      const record = { origin, licence, commit: download?.commit, checkpoint: basename(checkpoint) }
      await writeNote(join(home, RECORD), record satisfies Installation)
    } catch (error) {
      await discard(checkpoint)
      if (!(error instanceof Problem && /model$/.test(error.code))) throw error
      await discard(downloadsOf(plan.id))
      // Those folders are gone, so the message names the files by where they came from.
      const message = error.message
        .replaceAll(checkpoint, plan.origin)
        .replaceAll(source, plan.origin)
      throw new Problem(error.code, message, { cause: error })
    }
    // Windows cannot remove graphs that are in use. They go with the model, or its next version.
    await keepOnly(home, [RECORD, basename(checkpoint)]).catch(() => undefined)
  })
}

/** The record goes first, so that half a model never counts as installed. */
export function uninstall(id: string): Promise<void> {
  return withHome(id, async (home) => {
    await rm(join(home, RECORD), { force: true })
    await keepOnly(home, [])
  })
}
