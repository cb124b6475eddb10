import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { Problem } from '../problem.ts'

/** What the converter and the engine need to know of a checkpoint. */
export interface Architecture {
  readonly width: number
  readonly heads: number
  readonly encoderLayers: number
  readonly decoderLayers: number
  readonly vocabulary: number
  readonly embeddingScale: number
  readonly firstPosition: number
  readonly startToken: number
  readonly endToken: number
  /** Pieces that open the source, and that the translation is made to begin with. */
  readonly sourceTags: readonly string[]
  readonly targetTags: readonly string[]
}

const count = z.int().positive()
const m2m100 = z.object({
  model_type: z.literal('m2m_100'),
  activation_function: z.literal('relu').default('relu'),
  d_model: count,
  decoder_attention_heads: count,
  encoder_layers: count,
  decoder_layers: count,
  vocab_size: count,
  scale_embedding: z.boolean().default(true),
  pad_token_id: z.int().default(1),
  eos_token_id: z.int().default(2),
  decoder_start_token_id: z.int().default(2),
})

function readConfig(folder: string): z.infer<typeof m2m100> {
  const path = join(folder, 'config.json')
  try {
    return m2m100.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch (cause) {
    const message = `${path} does not describe a model of the NLLB family.`
    throw new Problem('bad-model', message, { cause })
  }
}

export function readArchitecture(folder: string): Architecture {
  const config = readConfig(folder)
  return {
    width: config.d_model,
    heads: config.decoder_attention_heads,
    encoderLayers: config.encoder_layers,
    decoderLayers: config.decoder_layers,
    vocabulary: config.vocab_size,
    embeddingScale: config.scale_embedding ? Math.sqrt(config.d_model) : 1,
    firstPosition: config.pad_token_id + 1,
    startToken: config.decoder_start_token_id,
    endToken: config.eos_token_id,
    sourceTags: ['eng_Latn'],
    targetTags: ['vie_Latn'],
  }
}
