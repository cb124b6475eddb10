import type { Side, Transformer } from '../architecture.ts'
import { concatenate } from '../weights.ts'
import { type Blueprint, linearOn, type RowsKind } from './blueprint.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import type { Linear } from './product.ts'

/** The residual stream, and a block's result that is yet to be added to it. */
export type Stream = readonly [sum: Value, term?: Value]

/** The parts that encoder and decoder layers share, named as BART's checkpoints name them. */
export class Layers {
  private readonly graph: OnnxGraph
  private readonly blueprint: Blueprint<Transformer>
  private readonly architecture: Transformer

  constructor(graph: OnnxGraph, blueprint: Blueprint<Transformer>) {
    this.graph = graph
    this.blueprint = blueprint
    this.architecture = blueprint.architecture
  }

  /** The residual stream before the first layer. */
  enter(side: Side): Stream {
    const embedded = this.graph.input('embedded')
    const { embeddingNorm } = this.architecture
    return [
      embeddingNorm ? this.normalise([embedded], `${side}.layernorm_embedding`).rows : embedded,
    ]
  }

  /** The residual stream after the last. */
  leave(stream: Stream, side: Side): Value {
    const { normPlace } = this.architecture
    return normPlace === 'before' ? this.normalise(stream, `${side}.layer_norm`).rows : stream[0]
  }

  feedForward(stream: Stream, layer: string): Stream {
    const { activation, gated } = this.architecture
    return this.block(stream, `${layer}.final_layer_norm`, (rows) => {
      const project = this.projector(rows)
      const wide = project(`${layer}.fc1`)
      if (activation === 'relu' && !gated) return this.projector(wide, 'relu')(`${layer}.fc2`)
      const active = this.activate(wide)
      const mixed = gated ? this.graph.op('Mul', [active, project(`${layer}.gated_fc`)]) : active
      return this.projector(mixed, 'careful')(`${layer}.fc2`)
    })
  }

  /** `attend` gets the rows' queries, keys and values. */
  selfAttention(stream: Stream, layer: string, attend: (projections: Value[]) => Value): Stream {
    const name = `${layer}.self_attn`
    return this.block(stream, `${name}_layer_norm`, (rows) => {
      const together = this.projector(rows)(`${name}.q_proj`, `${name}.k_proj`, `${name}.v_proj`)
      const projections = this.graph.split(together, 3)
      return this.projector(attend(projections))(`${name}.out_proj`)
    })
  }

  crossAttention(stream: Stream, layer: string, attend: (queries: Value) => Value): Stream {
    const name = `${layer}.encoder_attn`
    return this.block(stream, `${name}_layer_norm`, (rows) => {
      const attended = attend(this.projector(rows)(`${name}.q_proj`))
      return this.projector(attended)(`${name}.out_proj`)
    })
  }

  /** Applies linear layers to `rows`; several at once are one product, side by side. */
  projector(rows: Value, kind?: RowsKind): (...names: string[]) => Value {
    let apply: Linear | undefined
    return (...names) =>
      this.linear((apply ??= linearOn(this.graph, this.blueprint, names[0]!, rows, kind)), names)
  }

  private linear(apply: Linear, names: readonly string[]): Value {
    const { weights } = this.blueprint
    const { queryScale, biases } = this.architecture
    const read = (name: string, part: string): Float32Array => {
      const values = weights.read(`${name}.${part}`)
      return name.endsWith('q_proj') ? values.map((value) => value * queryScale) : values
    }
    const values = concatenate(names.map((name) => read(name, 'weight')))
    const columns = weights.shape(`${names[0]!}.weight`)[1]!
    const bias = biases ? concatenate(names.map((name) => read(name, 'bias'))) : undefined
    return apply({ rows: values.length / columns, columns, values }, bias)
  }

  /** Adds to the residual stream what `inner` makes of it. */
  private block(stream: Stream, norm: string, inner: (rows: Value) => Value): Stream {
    if (this.architecture.normPlace === 'before') {
      const { rows, sum } = this.normalise(stream, norm)
      return [sum, inner(rows)]
    }
    return [this.normalise([stream[0], inner(stream[0])], norm).rows]
  }

  /** A GPU adds and normalises in one operator. On the CPU that one is five times slower than two. */
  private normalise([before, term]: Stream, name: string): { rows: Value; sum: Value } {
    const { graph, blueprint } = this
    const { biases, epsilon, normPlace } = this.architecture
    const affine = (biases ? ['weight', 'bias'] : ['weight']).map((part) =>
      graph.constant(blueprint.weights.read(`${name}.${part}`)),
    )
    const type = biases ? 'LayerNormalization' : 'SimplifiedLayerNormalization'
    const attributes = { epsilon: { float: epsilon } }
    if (term && blueprint.caching !== 'borrowed') {
      const outputs = [true, false, false, normPlace === 'before']
      const inputs = [before, term, ...affine]
      const [rows, , , sum] = graph.ops(`com.microsoft.Skip${type}`, inputs, outputs, attributes)
      return { rows: rows!, sum: sum! }
    }
    const sum = term ? graph.op('Add', [before, term]) : before
    return { rows: graph.op(type, [sum, ...affine], attributes), sum }
  }

  private activate(rows: Value): Value {
    const { activation } = this.architecture
    if (activation === 'swish')
      return this.graph.op('com.microsoft.QuickGelu', [rows], { alpha: { float: 1 } })
    const types = {
      relu: 'Relu',
      gelu: 'com.microsoft.Gelu',
      'gelu-tanh': 'com.microsoft.FastGelu',
    }
    return this.graph.op(types[activation], [rows])
  }
}
