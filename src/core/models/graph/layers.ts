import type { Architecture } from '../architecture.ts'
import { concatenate, type Weights } from '../weights.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import type { Product } from './product.ts'

export interface Blueprint {
  readonly architecture: Architecture
  readonly weights: Weights
  readonly product: Product
}

/** The parts that encoder and decoder layers share, named as the checkpoint names them. */
export class Layers {
  private readonly graph: OnnxGraph
  private readonly blueprint: Blueprint

  constructor(graph: OnnxGraph, blueprint: Blueprint) {
    this.graph = graph
    this.blueprint = blueprint
  }

  /** SkipLayerNormalization would fuse the addition before this, but is five times slower. */
  normalise(rows: Value, name: string): Value {
    const { graph, blueprint } = this
    const affine = ['weight', 'bias'].map((part) =>
      graph.constant(blueprint.weights.read(`${name}.${part}`)),
    )
    return graph.op('LayerNormalization', [rows, ...affine], { epsilon: { float: 1e-5 } })
  }

  /** Adds to the residual stream what `inner` makes of it, once normalised. */
  block(stream: Value, norm: string, inner: (rows: Value) => Value): Value {
    return this.graph.op('Add', [stream, inner(this.normalise(stream, norm))])
  }

  feedForward(stream: Value, layer: string): Value {
    return this.block(stream, `${layer}.final_layer_norm`, (rows) => {
      const wide = this.projector(rows)(`${layer}.fc1`)
      return this.projector(wide, true)(`${layer}.fc2`)
    })
  }

  /** `attend` gets the rows' queries, keys and values. */
  selfAttention(stream: Value, layer: string, attend: (projections: Value[]) => Value): Value {
    const name = `${layer}.self_attn`
    return this.block(stream, `${name}_layer_norm`, (rows) => {
      const together = this.projector(rows)(`${name}.q_proj`, `${name}.k_proj`, `${name}.v_proj`)
      const projections = this.graph.ops('Split', [together], 3, { axis: -1, num_outputs: 3 })
      return this.projector(attend(projections))(`${name}.out_proj`)
    })
  }

  crossAttention(stream: Value, layer: string, attend: (queries: Value) => Value): Value {
    const name = `${layer}.encoder_attn`
    return this.block(stream, `${name}_layer_norm`, (rows) => {
      const attended = attend(this.projector(rows)(`${name}.q_proj`))
      return this.projector(attended)(`${name}.out_proj`)
    })
  }

  /** Applies linear layers to `rows`; several at once are one product, side by side. */
  projector(rows: Value, relu = false): (...names: string[]) => Value {
    const { architecture, weights, product } = this.blueprint
    const multiply = product(this.graph, rows, relu)
    const queryScale = Math.sqrt(architecture.heads / architecture.width)
    const read = (name: string, part: string): Float32Array => {
      const values = weights.read(`${name}.${part}`)
      return name.endsWith('q_proj') ? values.map((value) => value * queryScale) : values
    }
    return (...names) => {
      const values = concatenate(names.map((name) => read(name, 'weight')))
      const bias = concatenate(names.map((name) => read(name, 'bias')))
      const result = multiply({ rows: bias.length, columns: values.length / bias.length, values })
      return this.graph.op('Add', [result, this.graph.constant(bias)])
    }
  }
}
