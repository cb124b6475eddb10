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

export interface Session {
  /** Without `outputs`, all of them. */
  run(feeds: Tensors, outputs?: readonly string[]): Promise<Tensors>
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
    run: (feeds, outputs = session.outputNames) => session.run(feeds, outputs),
    release: () => session.release(),
  }
}
