import { createRequire } from 'node:module'
import type * as Ort from 'onnxruntime-node'
import { type Device, devices } from './device.ts'

// ONNX Runtime reports to Microsoft unless this is set before its library loads. An import would
// be hoisted above the assignment, hence `require`. The main thread loads this file before it
// starts a worker, whose own environment the library cannot see.
process.env.ORT_DISABLE_TELEMETRY = '1'
export const ort = createRequire(import.meta.url)('onnxruntime-node') as typeof Ort

export const runtimeVersion = ort.env.versions.node!

export type Tensors = Readonly<Record<string, Ort.Tensor>>

/** The outputs that are wanted, each with the tensor to write it into, if there is one. */
export type Fetches = Readonly<Record<string, Ort.Tensor | null>>

/** A shape or a count. The runtime reads these on the host. */
export function int64List(numbers: readonly number[]): Ort.Tensor {
  return new ort.Tensor('int64', BigInt64Array.from(numbers, BigInt))
}

export interface Session {
  /** Without `fetches`, all the outputs. */
  run(feeds: Tensors, fetches?: Fetches): Promise<Tensors>
  release(): Promise<void>
}

/** The outputs named in `kept` stay on the GPU. */
export async function openSession(
  path: string,
  threads: number,
  { provider, providerOptions }: Device = devices.cpu,
  kept: readonly string[] = [],
): Promise<Session> {
  const session = await ort.InferenceSession.create(path, {
    executionProviders: [{ name: provider, ...providerOptions }],
    ...(provider === 'webgpu' &&
      kept.length > 0 && {
        preferredOutputLocation: Object.fromEntries(
          kept.map((name) => [name, 'gpu-buffer' as const]),
        ),
      }),
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // The graphs are written fused, and shapes never repeat: both would only cost time.
    graphOptimizationLevel: 'disabled',
    enableMemPattern: false,
    logSeverityLevel: 3,
  })
  return {
    run: (feeds, fetches) => session.run(feeds, fetches ?? {}),
    release: () => session.release(),
  }
}
