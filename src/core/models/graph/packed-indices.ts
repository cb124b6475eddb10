import type { OnnxGraph } from './onnx-graph.ts'

/** Those of the index inputs that travel as one. With it, they are the 8 buffers that a shader may bind. */
export function packable(names: readonly string[]): string[] {
  return names.toSorted().slice(0, 7)
}

/**
 * WebGPU allocates a buffer and submits its queue for each input that it uploads. So a graph's index
 * inputs become one. Sizes and shapes are read on the host, and cost nothing.
 * `engine/gpu/packed-feeds.ts` is the other end.
 */
export function packIndices(graph: OnnxGraph): void {
  const names = packable(graph.inputsOf('Int32Array'))
  const whole = [graph.input('indices', 'Int32Array'), graph.input('sizes', 'BigInt64Array')]
  graph.ops('Split', whole, names.length).forEach((part, i) => {
    const shape = graph.input(`${names[i]!}Shape`, 'BigInt64Array')
    graph.replaceInput(names[i]!, graph.op('Reshape', [part, shape]))
  })
}
