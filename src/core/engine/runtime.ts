import { createRequire } from 'node:module'
import type * as Ort from 'onnxruntime-node'

// ONNX Runtime reports to Microsoft unless this is set before its library loads. An import would
// be hoisted above the assignment, hence `require`. The main thread loads this file before it
// starts a worker, whose own environment the library cannot see.
process.env.ORT_DISABLE_TELEMETRY = '1'
export const ort = createRequire(import.meta.url)('onnxruntime-node') as typeof Ort

export function openSession(path: string, threads: number): Promise<Ort.InferenceSession> {
  return ort.InferenceSession.create(path, {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // The graphs are written fused, and shapes never repeat: both would only cost time.
    graphOptimizationLevel: 'disabled',
    enableMemPattern: false,
    logSeverityLevel: 3,
  })
}
