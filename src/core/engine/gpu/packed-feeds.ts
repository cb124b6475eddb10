import type { Tensor } from 'onnxruntime-node'
import { packable } from '../../models/graph/packed-indices.ts'
import { int64List, ort, type Tensors } from '../runtime.ts'

/** A step's feeds as `graph/packed-indices.ts` takes them. The runtime ignores those left over. */
export function packedFeeds(feeds: Tensors): Tensors {
  const names = packable(Object.keys(feeds).filter((name) => feeds[name]!.type === 'int32'))
  const sizes = names.map((name) => feeds[name]!.size)
  const indices = new Int32Array(sizes.reduce((sum, size) => sum + size))
  const shapes: Record<string, Tensor> = {}
  let start = 0
  for (const name of names) {
    const { data, dims, size } = feeds[name]!
    indices.set(data as Int32Array, start)
    shapes[`${name}Shape`] = int64List(dims)
    start += size
  }
  return { ...feeds, ...shapes, indices: new ort.Tensor('int32', indices), sizes: int64List(sizes) }
}
