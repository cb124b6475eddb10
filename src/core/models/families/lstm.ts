import { z } from 'zod'
import { count, type Family, tokenId } from './family.ts'

/** The network of `models/recipe/lstm.py`, which frames its sentences as NLLB does. */
export const lstm: Family = z
  .object({
    d_model: count,
    decoder_layers: count,
    vocab_size: count,
    decoder_start_token_id: tokenId,
    eos_token_id: tokenId,
  })
  .transform((config) => ({
    architecture: {
      body: 'lstm',
      width: config.d_model,
      heads: 1,
      headSize: config.d_model,
      encoderLayers: 1,
      decoderLayers: config.decoder_layers,
      vocabulary: config.vocab_size,
      embeddingScale: Math.sqrt(config.d_model),
      positions: { kind: 'none' },
      logitScale: 1,
    },
    framing: (lexicon) => ({
      beforeSource: [lexicon.tag('eng_Latn')],
      afterSource: [config.eos_token_id],
      beforeTarget: [config.decoder_start_token_id, lexicon.tag('vie_Latn')],
      end: config.eos_token_id,
    }),
  }))
