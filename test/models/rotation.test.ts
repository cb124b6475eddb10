import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openSession, ort } from '../../src/core/engine/runtime.ts'
import { OnnxGraph } from '../../src/core/models/graph/onnx-graph.ts'
import { floatProduct, int8Product } from '../../src/core/models/graph/product.ts'
import { withRotation } from '../../src/core/models/graph/rotation.ts'
import { dataFolder } from '../../src/core/paths.ts'
import { largestGap, useEmptyHome } from './checkpoints.ts'

useEmptyHome()

const [ROWS, WIDTH] = [5, 128]
const noise = (length, seed) => new Float32Array(length).map((_, i) => Math.sin(seed * i * i))
const matrix = { rows: 48, columns: WIDTH, values: noise(48 * WIDTH, 0.37) }
const inputs = noise(ROWS * WIDTH, 0.91).map((value, i) => (i % WIDTH === 7 ? 100 : value))

async function multiply(product, rows = ROWS) {
  mkdirSync(dataFolder(), { recursive: true })
  const path = join(dataFolder(), 'product.onnx')
  await OnnxGraph.write(path, async (graph) =>
    graph.output('y', product(graph, graph.input('x'))(matrix)),
  )
  const session = await openSession(path, 1)
  const x = new ort.Tensor('float32', inputs.slice(0, rows * WIDTH), [rows, WIDTH])
  const { y } = await session.run({ x })
  await session.release()
  return [...y.data]
}

test('rotation changes no product, and makes int8 more exact beside an outlier', async () => {
  const exact = await multiply(floatProduct)
  expect(largestGap(await multiply(withRotation(floatProduct)), exact)).toBeLessThan(1e-3)
  const squaredError = async (product) =>
    (await multiply(product)).reduce((sum, value, i) => sum + (value - exact[i]) ** 2, 0)
  expect(await squaredError(withRotation(int8Product))).toBeLessThan(
    (await squaredError(int8Product)) / 2,
  )
})

test('a rotated row is the same alone as among others', async () => {
  const product = withRotation(int8Product)
  expect(await multiply(product, 1)).toEqual((await multiply(product)).slice(0, matrix.rows))
})
