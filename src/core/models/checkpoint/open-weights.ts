import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { checkFileName, damaged, readJson } from '../model-problems.ts'
import type { Weights } from '../weights.ts'
import { checkpointFiles } from './checkpoint-files.ts'
import { indexSafetensors } from './safetensors.ts'
import { readBytes, readRows, type StoredTensor, type TensorIndex } from './stored-tensor.ts'

const shardIndex = z.object({ weight_map: z.record(z.string(), z.string()) })
const LFS_POINTER = 'version https://git-lfs'

async function indexFile(path: string): Promise<TensorIndex> {
  if (!existsSync(path)) throw damaged(path, 'it is missing')
  if (readBytes(path, 0, LFS_POINTER.length).toString() === LFS_POINTER)
    throw damaged(path, 'it is a Git LFS pointer, which "git lfs pull" replaces with the weights')
  if (path.endsWith('.safetensors')) return indexSafetensors(path)
  return (await import('./torch-file.ts')).indexTorchFile(path)
}

/** Every float tensor of a checkpoint, whatever its format and however many files it spans. */
export async function indexWeights(folder: string): Promise<TensorIndex> {
  const [first] = checkpointFiles(folder, readdirSync(folder)).weights
  const names = first.endsWith('.json')
    ? new Set(Object.values(readJson(join(folder, first), shardIndex).weight_map))
    : [first]
  const paths = [...names].map((name) => join(folder, checkFileName(name)))
  const shards = await Promise.all(paths.map(indexFile))
  return new Map(shards.flatMap((shard) => [...shard]))
}

/** A model saved without its output layer has no `model.` before its names, so none is kept. */
export async function openWeights(
  folder: string,
  rename = (name: string): string => name,
): Promise<Weights> {
  const index = [...(await indexWeights(folder))]
  const tensors = new Map(index.map(([name, tensor]) => [name.replace(/^model\./, ''), tensor]))
  function tensor(name: string): StoredTensor {
    const found = tensors.get(rename(name))
    if (!found) throw damaged(folder, `it has no float tensor named ${rename(name)}`)
    return found
  }
  return {
    has: (name) => tensors.has(rename(name)),
    shape: (name) => tensor(name).shape,
    read: (name, first, count) => readRows(tensor(name), first, count),
  }
}
