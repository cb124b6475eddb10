import { concatenate, type Matrix, readMatrix, type Weights } from '../weights.ts'
import { Attention } from './attention.ts'
import type { Blueprint } from './blueprint.ts'
import { outputCandidates } from './candidates.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

// The network of `models/recipe/lstm.py`. `engine/recurrent-caches.ts` carries its state.

/** PyTorch stacks the gates as input, forget, cell, output, and ONNX as input, output, forget, cell. */
function inOnnxOrder(gates: Float32Array): Float32Array {
  const size = gates.length / 4
  return concatenate([0, 3, 1, 2].map((gate) => gates.subarray(gate * size, (gate + 1) * size)))
}

/** Luong's matrix takes a state and its context side by side. This is the part for one of them. */
function combining(weights: Weights, layer: number, part: 'state' | 'context'): Matrix {
  const { rows, values } = readMatrix(weights, `decoder.${layer}.combine.weight`)
  const start = (row: number): number => (2 * row + Number(part === 'context')) * rows
  const halves = Array.from({ length: rows }, (_, i) => values.subarray(start(i), start(i) + rows))
  return { rows, columns: rows, values: concatenate(halves) }
}

/** The source's values are combined here, once, so that a step only has to add them. */
export async function buildLstmEncoder(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { weights, product } = blueprint
  const { width, decoderLayers } = blueprint.architecture
  const attention = new Attention(graph, blueprint)
  const bothWays = (parts: string[], dims: number[]): Value => {
    const names = ['forwards', 'backwards'].flatMap((way) => parts.map((part) => `${way}.${part}`))
    const gates = names.map((name) => inOnnxOrder(weights.read(`encoder.${name}_l0`)))
    return graph.constant(concatenate(gates), [2, ...dims])
  }
  const sum = (value: Value, axis: number): Value =>
    graph.op('ReduceSum', [value, graph.list(axis)], { keepdims: 0 })
  const visible = graph.op('Exp', [graph.reshape(graph.input('sourceMask'), 0, -1)])
  const sentences = graph.reshape(attention.toGrid(graph.input('embedded')), 0, -1, width)
  const swapped = (value: Value): Value => graph.op('Transpose', [value], { perm: [1, 0, 2] })
  const directions = graph.op(
    'LSTM',
    [
      swapped(sentences),
      bothWays(['weight_ih'], [4 * width, width]),
      bothWays(['weight_hh'], [4 * width, width]),
      bothWays(['bias_ih', 'bias_hh'], [8 * width]),
      graph.cast(sum(visible, 1), 'Int32Array'),
    ],
    { hidden_size: width, direction: 'bidirectional' },
  )
  await blueprint.layerDone()

  const multiply = product(graph, attention.toRows(swapped(sum(directions, 1))))
  for (let i = 0; i < decoderLayers; i++) {
    const keys = readMatrix(weights, `decoder.${i}.keys.weight`)
    const scaled = { ...keys, values: keys.values.map((value) => value / Math.sqrt(width)) }
    graph.output(`sourceKeys${i}`, attention.toKeys(multiply(scaled)))
    graph.output(`sourceValues${i}`, attention.toGrid(multiply(combining(weights, i, 'context'))))
  }
}

export async function buildLstmStep(graph: OnnxGraph, blueprint: Blueprint): Promise<void> {
  const { weights, product } = blueprint
  const { decoderLayers } = blueprint.architecture
  const attention = new Attention(graph, blueprint)
  const sourceMask = graph.input('sourceMask')
  const learned = (name: string): Value => graph.constant(weights.read(name))
  const add = (...terms: Value[]): Value => terms.reduce((a, b) => graph.op('Add', [a, b]))
  const gated = (gate: Value, value: Value): Value =>
    graph.op('Mul', [graph.op('Sigmoid', [gate]), value])
  const before = graph.split(graph.input('states'), 2 * decoderLayers)
  const after: Value[] = []
  const attentionWeights: Value[] = []

  let rows = graph.input('embedded')
  for (let i = 0; i < decoderLayers; i++) {
    const gatesFrom = (input: Value, part: string): Value[] => [
      product(graph, input)(readMatrix(weights, `decoder.${i}.lstm.weight_${part}_l0`)),
      learned(`decoder.${i}.lstm.bias_${part}_l0`),
    ]
    const gates = add(...gatesFrom(rows, 'ih'), ...gatesFrom(before[2 * i]!, 'hh'))
    const [input, forget, candidate, output] = graph.split(gates, 4)
    const cell = add(
      gated(forget!, before[2 * i + 1]!),
      gated(input!, graph.op('Tanh', [candidate!])),
    )
    const state = gated(output!, graph.op('Tanh', [cell]))
    const [keys, values] = [graph.input(`sourceKeys${i}`), graph.input(`sourceValues${i}`)]
    const context = attention.attend(state, keys, values, sourceMask)
    const own = product(graph, state)(combining(weights, i, 'state'))
    rows = graph.op('Tanh', [add(own, context.rows, learned(`decoder.${i}.combine.bias`))])
    after.push(state, cell)
    attentionWeights.push(context.weights)
    await blueprint.layerDone()
  }

  const affine = [learned('layer_norm.weight'), learned('layer_norm.bias')]
  outputCandidates(graph, blueprint, graph.op('LayerNormalization', [rows, ...affine]))
  graph.output('newStates', graph.op('Concat', after, { axis: 1 }))
  attentionWeights.forEach((value, i) => graph.output(`attention${i}`, value))
}
