import type { Blueprint } from './blueprint.ts'
import type { OnnxGraph, Value } from './onnx-graph.ts'

/**
 * Matrix products run on packed rows, one for each live token, with no padding. Attention needs a
 * grid of [sentence, head, place, size]. Two index inputs move heads between the two, and since a
 * Gather can also reorder and pad, no Transpose or Pad is needed. `engine/row-grid.ts` fills them.
 */
export class Attention {
  private readonly graph: OnnxGraph
  private readonly headSize: number
  private readonly turnsKeys: boolean
  private readonly gridIndex: Value
  private readonly rowIndex: Value

  constructor(graph: OnnxGraph, { architecture, caching }: Blueprint) {
    this.graph = graph
    this.headSize = architecture.headSize
    this.turnsKeys = caching !== 'borrowed'
    this.gridIndex = graph.input('toGrid', 'Int32Array')
    this.rowIndex = graph.input('toRows', 'Int32Array')
  }

  toGrid(rows: Value, size = this.headSize): Value {
    return this.graph.op('Gather', [this.graph.reshape(rows, -1, size), this.gridIndex])
  }

  toRows(grid: Value): Value {
    const heads = this.graph.reshape(grid, -1, this.headSize)
    return this.graph.reshape(this.graph.op('Gather', [heads, this.rowIndex]), 0, -1)
  }

  /** The CPU's product reads keys as they lie. A GPU's needs them as [sentence, head, size, place]. */
  toKeys(rows: Value): Value {
    const grid = this.toGrid(rows)
    return this.turnsKeys ? this.graph.op('Transpose', [grid], { perm: [0, 1, 3, 2] }) : grid
  }

  attend(queries: Value, keys: Value, values: Value, mask: Value): { rows: Value; weights: Value } {
    const weights = this.graph.op('Softmax', [this.scores(queries, keys, mask)])
    return { rows: this.toRows(this.graph.op('MatMul', [weights, values])), weights }
  }

  /**
   * Attends to the cached tokens and to the row's own token. Appending that one to the cache would
   * copy the cache, so its score is put in front and its value added apart.
   */
  attendToPast(
    [query, key, value]: readonly Value[],
    keys: Value,
    values: Value,
    mask: Value,
  ): Value {
    const { graph } = this
    const products = graph.reshape(graph.op('Mul', [query!, key!]), -1, this.headSize)
    const ownScore = this.toGrid(graph.op('ReduceSum', [products, graph.list(-1)]), 1)
    const scores = graph.op('Concat', [ownScore, this.scores(query!, keys, mask)], { axis: -1 })
    const weights = graph.op('Softmax', [scores])
    const part = (start: number, end: number): Value =>
      graph.op('Slice', [weights, graph.list(start), graph.list(end), graph.list(-1)])
    const own = graph.op('Mul', [part(0, 1), this.toGrid(value!)])
    const past = graph.op('MatMul', [part(1, 2 ** 31), values])
    return this.toRows(graph.op('Add', [own, past]))
  }

  private scores(queries: Value, keys: Value, mask: Value): Value {
    const factors = [this.toGrid(queries), keys]
    const products = this.turnsKeys
      ? this.graph.op('MatMul', factors)
      : this.graph.op('com.microsoft.FusedMatMul', factors, { transB: 1 })
    return this.graph.op('Add', [products, mask])
  }
}
