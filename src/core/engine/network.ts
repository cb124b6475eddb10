import { join } from 'node:path'
import type { ConvertedModel } from '../models/converted-model.ts'
import { EmbeddingTable } from '../models/embedding-table.ts'
import { type Device, devices } from './device.ts'
import { openGpuStep } from './gpu/gpu-session.ts'
import { openSession, type Session } from './runtime.ts'

/** A converted model, loaded. */
export interface Network {
  readonly model: ConvertedModel
  readonly device: Device
  readonly embeddings: EmbeddingTable
  /** Each shortlisted token's column in the output layer. */
  readonly listedColumns: ReadonlyMap<number, number>
  readonly encoder: Session
  readonly step: Session
  close(): Promise<void>
}

export async function openNetwork(
  model: ConvertedModel,
  threads: number,
  device = devices.cpu,
): Promise<Network> {
  const { body, decoderLayers } = model.architecture
  const layers = model.caching === 'resident' && body === 'transformer' ? decoderLayers : 0
  const kept = (name: string, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${name}${i}`)
  const source = [...kept('sourceKeys', layers), ...kept('sourceValues', layers)]
  const openStep = model.caching === 'borrowed' ? openSession : openGpuStep
  const encoder = await openSession(join(model.folder, 'encoder.onnx'), threads, device, source)
  const step = await openStep(
    join(model.folder, 'step.onnx'),
    threads,
    device,
    kept('present', 2 * layers),
  )
  const embeddings = new EmbeddingTable(model)
  const listedColumns = new Map(model.shortlist?.map((token, column) => [token, column]))
  async function close(): Promise<void> {
    embeddings.close()
    await Promise.all([encoder.release(), step.release()])
  }
  return { model, device, embeddings, listedColumns, encoder, step, close }
}
