import { Reader, ZipReader } from '@zip.js/zip.js'
import { z } from 'zod'
import { Problem } from '../../problem.ts'
import { damaged } from '../model-problems.ts'
import { unpickle } from './pickle.ts'
import { indexStateDict, stateDictWorld } from './state-dict.ts'
import { readBytes, sizeOf, type TensorIndex } from './stored-tensor.ts'

/** A pickle holds names and shapes only: NLLB's 500 tensors take under 200 kB. */
const LONGEST_PICKLE = 8e6

class FileReader extends Reader<string> {
  private readonly path: string

  constructor(path: string) {
    super(path)
    this.path = path
    this.size = sizeOf(path)
  }

  override readUint8Array(index: number, length: number): Promise<Uint8Array> {
    const { buffer } = readBytes(this.path, index, Math.min(length, this.size - index))
    return Promise.resolve(new Uint8Array(buffer))
  }
}

/** Since PyTorch 1.6: `data.pkl`, and an uncompressed entry for each storage, read in place. */
async function indexZip(path: string): Promise<TensorIndex> {
  const positions = new Map<string, number>()
  let pickle = Buffer.alloc(0)
  for (const entry of await new ZipReader(new FileReader(path)).getEntries()) {
    const name = /^[^/]*\/(?:data\.pkl|data\/(.+))$/.exec(entry.filename)
    if (!name) continue
    if (entry.compressionMethod !== 0) throw new RangeError(`${entry.filename} is compressed.`)
    const header = readBytes(path, entry.offset, 30)
    const start = entry.offset + 30 + header.readUint16LE(26) + header.readUint16LE(28)
    if (name[1]) positions.set(name[1], start)
    else pickle = readBytes(path, start, Math.min(entry.uncompressedSize, LONGEST_PICKLE))
  }
  return indexStateDict(path, unpickle(pickle, 0, stateDictWorld(path)).value, positions)
}

/** Before 1.6: three pickles of preamble, the dict, its storages' keys, then the storages. */
function indexLegacy(path: string): TensorIndex {
  const bytes = readBytes(path, 0, Math.min(sizeOf(path), LONGEST_PICKLE))
  const storageBytes = new Map<string, number>()
  const world = stateDictWorld(path, storageBytes)
  let at = 0
  const [, , , dict, keys] = Array.from({ length: 5 }, () => {
    const { value, end } = unpickle(bytes, at, world)
    at = end
    return value
  })
  const positions = new Map<string, number>()
  for (const key of z.array(z.string()).parse(keys)) {
    // Each storage opens with its length, in 64 bits.
    positions.set(key, at + 8)
    at += 8 + z.int().parse(storageBytes.get(key))
  }
  return indexStateDict(path, dict, positions)
}

/** Reads what `torch.save` wrote, and runs none of it. */
export async function indexTorchFile(path: string): Promise<TensorIndex> {
  try {
    return readBytes(path, 0, 2).toString() === 'PK' ? await indexZip(path) : indexLegacy(path)
  } catch (cause) {
    throw cause instanceof Problem ? cause : damaged(path, 'it is not a PyTorch state dict', cause)
  }
}
