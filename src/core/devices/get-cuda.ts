import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js'
import { createWriteStream, openAsBlob } from 'node:fs'
import { copyFile, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { runtimeVersion } from '../engine/runtime.ts'
import { type HubOptions, proxiedFetch, rootCause } from '../models/hub/hub-request.ts'
import { diskProblem } from '../models/model-problems.ts'
import { Problem } from '../problem.ts'
import { CUDA_PROVIDER, cudaFolder, hasCudaProvider } from './cuda-files.ts'
import { isMadeForThisSystem } from './obstacles.ts'

export interface CudaOptions extends Pick<HubOptions, 'fetch' | 'signal'> {
  readonly onBytes?: (done: number, total: number) => void
}

/** The package from which onnxruntime-node's own install script takes the same files. */
const PACKAGE = 'microsoft.ml.onnxruntime.gpu.linux'
const PROVIDERS = [CUDA_PROVIDER, 'libonnxruntime_providers_shared.so']
const RUNTIME = 'libonnxruntime.so.1'

async function download(
  path: string,
  { fetch = proxiedFetch, signal, onBytes }: CudaOptions,
): Promise<void> {
  const feed = process.env.DICH_NUGET_FEED || 'https://api.nuget.org/v3-flatcontainer'
  const url = `${feed}/${PACKAGE}/${runtimeVersion}/${PACKAGE}.${runtimeVersion}.nupkg`
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      const { ok, status, headers, body } = await fetch(url, { signal })
      if (!ok) throw new Error(`it answered ${status}`)
      let done = 0
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        done += chunk.length
        onBytes?.(done, Math.max(done, Number(headers.get('content-length'))))
        yield chunk
      }
    } catch (cause) {
      const message = `CUDA support could not be downloaded from ${feed} (${rootCause(cause)}). Check the network or proxy, and try again.`
      throw new Problem('offline', message, { cause })
    }
  }
  await pipeline(chunks, createWriteStream(path))
}

async function extractProviders(archive: string, folder: string): Promise<void> {
  const reader = new ZipReader(new BlobReader(await openAsBlob(archive)), { useWebWorkers: false })
  const entries = (await reader.getEntries()) as FileEntry[]
  for (const name of PROVIDERS) {
    const entry = entries.find(({ filename }) => filename === `runtimes/linux-x64/native/${name}`)
    if (!entry) throw new Error(`it has no ${name}`)
    const file = Writable.toWeb(createWriteStream(join(folder, name)))
    await entry.getData(file as WritableStream, { checkCrc32: true })
  }
}

async function install(options: CudaOptions): Promise<void> {
  const parent = dirname(cudaFolder())
  await mkdir(parent, { recursive: true })
  // Those of an earlier runtime, and any that was cut short.
  for (const name of await readdir(parent)) await rm(join(parent, name), { recursive: true })
  const draft = await mkdtemp(`${cudaFolder()}-`)
  try {
    const archive = join(draft, 'package.zip')
    await download(archive, options)
    await extractProviders(archive, draft).catch((cause: unknown) => {
      if (cause instanceof Error && 'syscall' in cause) throw cause
      const message = `The CUDA package is damaged (${rootCause(cause)}), and was discarded. Try again.`
      throw new Problem('checksum', message, { cause })
    })
    await rm(archive)
    const binding = dirname(createRequire(import.meta.url).resolve('onnxruntime-node'))
    await copyFile(join(binding, '../bin/napi-v6/linux/x64', RUNTIME), join(draft, RUNTIME))
    await rename(draft, cudaFolder())
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

/** Downloads ONNX Runtime's CUDA provider into the data folder, where it appears whole or not at all. */
export async function getCuda(options: CudaOptions = {}): Promise<void> {
  if (!isMadeForThisSystem('cuda'))
    throw new Problem(
      'unsupported',
      'CUDA is for Linux on x64. WebGPU or DirectML runs the GPU here.',
    )
  if (hasCudaProvider()) return
  await install(options).catch((error: unknown) => {
    throw diskProblem(error, dirname(cudaFolder()))
  })
}
