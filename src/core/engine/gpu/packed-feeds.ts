import { int64List, ort, type Tensors } from '../runtime.ts'

/** A step's feeds as `graph/packed-indices.ts` takes them. */
export function packedFeeds(feeds: Tensors): Tensors {
  const names = Object.keys(feeds).filter((name) => feeds[name]!.type === 'int32')
  const parts = names.sort().map((name) => feeds[name]!)
  const indices = new Int32Array(parts.reduce((sum, { size }) => sum + size, 0))
  let start = 0
  for (const { data, size } of parts) {
    indices.set(data as Int32Array, start)
    start += size
  }
  return {
    ...Object.fromEntries(
      Object.entries(feeds).map(([name, tensor]) =>
        names.includes(name) ? [`${name}Shape`, int64List(tensor.dims)] : [name, tensor],
      ),
    ),
    indices: new ort.Tensor('int32', indices),
    sizes: int64List(parts.map(({ size }) => size)),
  }
}
