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
  /** Makes GPU buffers, where the caches stay in them. */
  readonly pad?: Session
  close(): Promise<void>
}

export async function openNetwork(
  model: ConvertedModel,
  threads: number,
  device = devices.cpu,
): Promise<Network> {
  const { body, decoderLayers } = model.architecture
  const open = (name: string, kept?: readonly string[]): Promise<Session> =>
    openSession(join(model.folder, `${name}.onnx`), threads, device, kept)
  const isResident = model.caching === 'resident' && body === 'transformer'
  const source = Array.from({ length: decoderLayers }, (_, i) => [
    `sourceKeys${i}`,
    `sourceValues${i}`,
  ])
  const encoder = await open('encoder', isResident ? source.flat() : [])
  const step = await (model.caching === 'borrowed'
    ? open('step')
    : openGpuStep(model, threads, device))
  const pad = isResident ? await open('pad', ['padded']) : undefined
  const embeddings = new EmbeddingTable(model)
  const listedColumns = new Map(model.shortlist?.map((token, column) => [token, column]))
  async function close(): Promise<void> {
    embeddings.close()
    await Promise.all([encoder.release(), step.release(), pad?.release()])
  }
  return { model, device, embeddings, listedColumns, encoder, step, pad, close }
}
