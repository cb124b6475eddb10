import { z } from 'zod'
import type { Transformer } from '../architecture.ts'
import { activation, count, type Family, tokenId } from './family.ts'

/** The defaults are those of BART, mBART and Marian in `transformers`. */
const bartConfig = z.object({
  d_model: count,
  encoder_layers: count,
  decoder_layers: count,
  encoder_attention_heads: count,
  decoder_attention_heads: count,
  vocab_size: count,
  activation_function: activation.prefault('gelu'),
  scale_embedding: z.boolean().default(false),
  pad_token_id: tokenId.default(1),
  eos_token_id: tokenId.default(2),
  decoder_start_token_id: tokenId.nullish(),
})
type Config = z.infer<typeof bartConfig>

const sameHeads = bartConfig.refine(
  (config) => config.encoder_attention_heads === config.decoder_attention_heads,
  { path: ['decoder_attention_heads'] },
)

function network(
  config: Config,
  own: Pick<Transformer, 'positions' | 'embeddingNorm' | 'normPlace'>,
): Transformer {
  const { d_model: width, decoder_attention_heads: heads } = config
  return {
    body: 'transformer',
    width,
    heads,
    headSize: width / heads,
    encoderLayers: config.encoder_layers,
    decoderLayers: config.decoder_layers,
    vocabulary: config.vocab_size,
    embeddingScale: config.scale_embedding ? Math.sqrt(width) : 1,
    biases: true,
    epsilon: 1e-5,
    activation: config.activation_function,
    gated: false,
    queryScale: Math.sqrt(heads / width),
    logitScale: 1,
    ...own,
  }
}

const startOf = (config: Config): number => config.decoder_start_token_id ?? config.eos_token_id
const learned = { kind: 'learned', first: 2 } as const

/** NLLB, and the older M2M-100, which names its languages differently. */
export const m2m100: Family = sameHeads
  .safeExtend({
    activation_function: activation.prefault('relu'),
    scale_embedding: z.boolean().default(true),
  })
  .transform((config) => ({
    architecture: network(config, {
      positions: {
        kind: 'sinusoid',
        first: config.pad_token_id + 1,
        steps: config.d_model / 2 - 1,
      },
      embeddingNorm: false,
      normPlace: 'before',
    }),
    appendedTags: { eng_Latn: 46, vie_Latn: 192, __en__: 18, __vi__: 93 },
    framing: (lexicon) => {
      const isOlder = lexicon.tokenizerClass.startsWith('M2M100')
      return {
        beforeSource: [lexicon.tag(isOlder ? '__en__' : 'eng_Latn')],
        afterSource: [config.eos_token_id],
        beforeTarget: [startOf(config), lexicon.tag(isOlder ? '__vi__' : 'vie_Latn')],
        end: config.eos_token_id,
      }
    },
  }))

export const mbart: Family = sameHeads.transform((config) => ({
  architecture: network(config, { positions: learned, embeddingNorm: true, normPlace: 'before' }),
  appendedTags: { en_XX: 3, vi_VN: 23 },
  framing: (lexicon) => {
    const [english, vietnamese, end] = [
      lexicon.tag('en_XX'),
      lexicon.tag('vi_VN'),
      config.eos_token_id,
    ]
    // The first mBART puts a language after its text, and mBART-50 before it.
    return lexicon.tokenizerClass.startsWith('MBart50')
      ? { beforeSource: [english], afterSource: [end], beforeTarget: [end, vietnamese], end }
      : { beforeSource: [], afterSource: [end, english], beforeTarget: [vietnamese], end }
  },
}))

export const bart: Family = sameHeads
  .safeExtend({ bos_token_id: tokenId.default(0) })
  .transform((config) => ({
    architecture: network(config, { positions: learned, embeddingNorm: true, normPlace: 'after' }),
    framing: () => ({
      beforeSource: [config.bos_token_id],
      afterSource: [config.eos_token_id],
      beforeTarget: [startOf(config), config.bos_token_id],
      end: config.eos_token_id,
    }),
  }))

export const marian: Family = sameHeads
  .safeExtend({ share_encoder_decoder_embeddings: z.literal(true).optional() })
  .transform((config) => ({
    architecture: network(config, {
      positions: { kind: 'sinusoid', first: 0, steps: config.d_model / 2 },
      embeddingNorm: false,
      normPlace: 'after',
    }),
    framing: (lexicon) => ({
      beforeSource: lexicon.has('>>vie<<') ? [lexicon.tag('>>vie<<')] : [],
      afterSource: [config.eos_token_id],
      beforeTarget: [config.decoder_start_token_id ?? config.pad_token_id],
      end: config.eos_token_id,
    }),
  }))
