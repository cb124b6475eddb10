import type { Architecture } from '../architecture.ts'
import { concatenate, readMatrix, type Weights } from '../weights.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'
import type { Product } from './product.ts'

export interface Blueprint {
  readonly architecture: Architecture
  readonly weights: Weights
  readonly product: Product
}

/** The residual stream, and a block's output and bias that are still to be added to it. */
export interface Stream {
  readonly sum: Value
  readonly pending?: readonly [output: Value, bias: Value]
}

const epsilon = { float: 1e-5 }

/** The parts that encoder and decoder layers share, named as the checkpoint names them. */
export class Layers {
  private readonly graph: OnnxGraph
  private readonly blueprint: Blueprint

  constructor(graph: OnnxGraph, blueprint: Blueprint) {
    this.graph = graph
    this.blueprint = blueprint
  }

  /** One operator adds the pending output and its bias to the stream, and normalises the sum. */
  normalise({ sum, pending }: Stream, name: string): { sum: Value; rows: Value } {
    const affine = [this.vector(`${name}.weight`), this.vector(`${name}.bias`)]
    if (!pending) {
      return { sum, rows: this.graph.op('LayerNormalization', [sum, ...affine], { epsilon }) }
    }
    const inputs = [pending[0], sum, ...affine, pending[1]]
    const outputs = this.graph.ops('com.microsoft.SkipLayerNormalization', inputs, 4, { epsilon })
    return { rows: outputs[0]!, sum: outputs[3]! }
  }

  /** Normalises, runs `inner`, and projects its result back onto the stream with `output`. */
  block(
    stream: Stream,
    norm: string,
    output: string,
    inner: (rows: Value) => Value,
    relu = false,
  ): Stream {
    const { weights, product } = this.blueprint
    const { sum, rows } = this.normalise(stream, norm)
    const result = product(this.graph, inner(rows), relu)(readMatrix(weights, `${output}.weight`))
    return { sum, pending: [result, this.vector(`${output}.bias`)] }
  }

  feedForward(stream: Stream, layer: string): Stream {
    const widen = (rows: Value): Value => this.projector(rows)(`${layer}.fc1`)
    return this.block(stream, `${layer}.final_layer_norm`, `${layer}.fc2`, widen, true)
  }

  /** `inner` gets the rows' queries, keys and values. */
  selfAttention(stream: Stream, layer: string, inner: (projections: Value[]) => Value): Stream {
    const name = `${layer}.self_attn`
    return this.block(stream, `${name}_layer_norm`, `${name}.out_proj`, (rows) => {
      const together = this.projector(rows)(`${name}.q_proj`, `${name}.k_proj`, `${name}.v_proj`)
      return inner(this.graph.ops('Split', [together], 3, { axis: -1, num_outputs: 3 }))
    })
  }

  /** Applies linear layers to `rows`; several at once are one product, side by side. */
  projector(rows: Value): (...names: string[]) => Value {
    const { architecture, weights, product } = this.blueprint
    const multiply = product(this.graph, rows)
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

  private vector(name: string): Value {
    return this.graph.constant(this.blueprint.weights.read(name))
  }
}
