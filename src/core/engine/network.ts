import { join } from 'node:path'
import type { InferenceSession } from 'onnxruntime-node'
import type { ConvertedModel } from '../models/converted-model.ts'
import { EmbeddingTable } from '../models/embedding-table.ts'
import { openSession } from './runtime.ts'

/** A converted model, loaded. */
export interface Network {
  readonly model: ConvertedModel
  readonly embeddings: EmbeddingTable
  /** Each shortlisted token's column in the output layer. */
  readonly listedColumns: ReadonlyMap<number, number>
  readonly encoder: InferenceSession
  readonly step: InferenceSession
  close(): Promise<void>
}

export async function openNetwork(model: ConvertedModel, threads: number): Promise<Network> {
  const encoder = await openSession(join(model.folder, 'encoder.onnx'), threads)
  const step = await openSession(join(model.folder, 'step.onnx'), threads)
  const embeddings = new EmbeddingTable(model)
  const listedColumns = new Map(model.shortlist?.map((token, column) => [token, column]))
  async function close(): Promise<void> {
    embeddings.close()
    await Promise.all([encoder.release(), step.release()])
  }
  return { model, embeddings, listedColumns, encoder, step, close }
}
