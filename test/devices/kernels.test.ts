import { fromBinary } from '@bufbuild/protobuf'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ModelProtoSchema, TensorProto_DataType } from 'onnx-buf'
import { describe, expect, test } from 'vitest'
import { devices } from '../../src/core/engine/device.ts'
import { ort } from '../../src/core/engine/runtime.ts'
import { findModel } from '../../src/core/models/find-model.ts'
import { convertedModel } from '../../src/core/models/graph-cache.ts'
import { readJson, tiny } from '../models/checkpoints.ts'
import { builtInModels, families, hasSwiftShader } from './devices.ts'

/** Made by bench/kernel-lists.ts from ONNX Runtime 1.21's list. */
const published = readJson('test/fixtures/kernels.json')
const typeName = (type) => TensorProto_DataType[type].toLowerCase()

async function graphsFor(model, build) {
  const { folder } = await convertedModel(findModel(model), build)
  return readdirSync(folder)
    .filter((name) => name.endsWith('.onnx'))
    .map((name) => join(folder, name))
}

/** The operators, with their inputs' types, that `kernels` lacks. */
function missingKernels(path, kernels) {
  const { graph, opsetImport } = fromBinary(ModelProtoSchema, readFileSync(path))
  expect(Number(opsetImport[0].version)).toBe(published.opset)
  const types = new Map([
    ...graph.input.map(({ name, type }) => [name, typeName(type.value.value.elemType)]),
    ...graph.initializer.map(({ name, dataType }) => [name, typeName(dataType)]),
  ])
  return graph.node.flatMap(({ domain, opType, input, output, attribute }) => {
    const given = input.map((name) => types.get(name))
    const to = attribute.find(({ name }) => name === 'to')
    for (const name of output) types.set(name, to ? typeName(Number(to.i)) : given[0])
    if (opType === 'Shape') types.set(output[0], 'int64')
    if (opType === 'TopK') types.set(output[1], 'int64')
    const allowed = kernels[domain ? `${domain}.${opType}` : opType]
    const fits = (type, i) =>
      !input[i] ||
      (allowed[i] ?? allowed.at(-1)).split(' ').some((each) => [type, 'any'].includes(each))
    return allowed && given.every(fits) ? [] : [`${opType}(${given.join()})`]
  })
}

describe.each([...builtInModels.map((id) => [id, id]), ...families.map((id) => [id, tiny(id)])])(
  '%s',
  (_, model) => {
    test.each(['cuda', 'dml'])('uses only operators and types that %s has', async (name) => {
      for (const path of await graphsFor(model, devices[name]))
        expect(missingKernels(path, published[name])).toEqual([])
    })

    test('gives no operator more than the eight buffers that WebGPU promises', async () => {
      for (const path of await graphsFor(model, devices.webgpu)) {
        const { node } = fromBinary(ModelProtoSchema, readFileSync(path)).graph
        const buffers = ({ input, output }) => [...input, ...output].filter(Boolean).length
        expect(node.filter((each) => buffers(each) > 8).map(({ opType }) => opType)).toEqual([])
      }
    })

    // No list is published for WebGPU, so the runtime is asked.
    test.skipIf(!hasSwiftShader)('leaves no operator to the CPU on WebGPU', async () => {
      for (const path of await graphsFor(model, devices.webgpu)) {
        const session = await ort.InferenceSession.create(path, {
          executionProviders: ['webgpu'],
          graphOptimizationLevel: 'disabled',
          extra: { session: { disable_cpu_ep_fallback: '1' } },
        })
        expect(session.outputNames).not.toEqual([])
        await session.release()
      }
    })
  },
)

test("the check finds that CUDA cannot run the CPU's graphs", async () => {
  const [encoder] = await graphsFor('builtin', devices.cpu)
  expect(missingKernels(encoder, published.cuda)).not.toEqual([])
})
