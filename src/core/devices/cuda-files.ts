import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { runtimeVersion } from '../engine/runtime.ts'
import { dataFolder } from '../paths.ts'

export const CUDA_PROVIDER = 'libonnxruntime_providers_cuda.so'

/** A provider works only with the runtime of its own version. */
export const cudaFolder = (): string => join(dataFolder(), 'cuda', runtimeVersion)

export const hasCudaProvider = (): boolean => existsSync(cudaFolder())

/**
 * The runtime looks for providers beside itself, and an installed app's folder cannot be written.
 * So the folder has a copy of the runtime too, and this makes a new process load that one.
 */
export function cudaEnvironment(): Record<string, string> {
  const folders = [cudaFolder(), process.env.LD_LIBRARY_PATH].filter(Boolean)
  return { LD_LIBRARY_PATH: folders.join(delimiter) }
}

/** The system's own loader says which of the provider's needs it cannot find. */
export async function missingCudaLibraries(): Promise<string[]> {
  const env = { ...process.env, ...cudaEnvironment(), LC_ALL: 'C' }
  const { stdout } = await promisify(execFile)('ldd', [join(cudaFolder(), CUDA_PROVIDER)], { env })
  return [...new Set(stdout.match(/\S+(?= => not found)/g))]
}
