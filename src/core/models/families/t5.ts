import { z } from 'zod'
import { activation, count, type Family, type Lexicon, tokenId } from './family.ts'

const feedForward = z
  .string()
  .transform((name) => ({
    gated: name.startsWith('gated-'),
    activation: name === 'gated-gelu' ? 'gelu_new' : name.replace('gated-', ''),
  }))
  .pipe(z.object({ gated: z.boolean(), activation: z.string().pipe(activation) }))

const t5Config = z.object({
  model_type: z.string(),
  d_model: count,
  d_kv: count,
  num_heads: count,
  num_layers: count,
  num_decoder_layers: count.nullish(),
  vocab_size: count,
  feed_forward_proj: feedForward.prefault('relu'),
  layer_norm_epsilon: z.number().default(1e-6),
  relative_attention_max_distance: count.default(128),
  tie_word_embeddings: z.boolean().default(true),
  scale_decoder_outputs: z.boolean().optional(),
  eos_token_id: tokenId.default(1),
  decoder_start_token_id: tokenId.nullish(),
  task_specific_params: z
    .object({ translation_en_to_vi: z.object({ prefix: z.string() }).optional() })
    .nullish(),
})
type Config = z.infer<typeof t5Config>

function rename(name: string, gated: boolean): string {
  const last = name.startsWith('encoder') ? 1 : 2
  return name
    .replace(/^(\w+)\.layer_norm/, '$1.final_layer_norm')
    .replace(/\.distance_bias/, '.block.0.layer.0.SelfAttention.relative_attention_bias')
    .replace(/\.layers\.(\d+)\.final_layer_norm/, `.block.$1.layer.${last}.layer_norm`)
    .replace('.layers.', '.block.')
    .replace('self_attn_layer_norm', 'layer.0.layer_norm')
    .replace('encoder_attn_layer_norm', 'layer.1.layer_norm')
    .replace('self_attn', 'layer.0.SelfAttention')
    .replace('encoder_attn', 'layer.1.EncDecAttention')
    .replace(/\.([qkvo])(?:ut)?_proj/, '.$1')
    .replace('fc1', `layer.${last}.DenseReluDense.${gated ? 'wi_0' : 'wi'}`)
    .replace('gated_fc', `layer.${last}.DenseReluDense.wi_1`)
    .replace('fc2', `layer.${last}.DenseReluDense.wo`)
}

/** The words before the source, and before the translation. */
function prompts(config: Config, lexicon: Lexicon): [string, string] {
  const stated = config.task_specific_params?.translation_en_to_vi?.prefix
  if (stated !== undefined) return [stated.trim(), '']
  // EnViT5's files do not state its prompt. It is told from other T5s by knowing Vietnamese.
  const isEnViT5 = config.model_type === 't5' && lexicon.has('▁không')
  return isEnViT5 ? ['en:', 'vi:'] : ['translate English to Vietnamese:', '']
}

/** T5 in both its versions, and mT5. */
export const t5: Family = t5Config.transform((config) => {
  const { d_model: width, feed_forward_proj: feedForward, eos_token_id: end } = config
  const isScaled =
    config.model_type === 't5' && (config.scale_decoder_outputs ?? config.tie_word_embeddings)
  return {
    architecture: {
      body: 'transformer',
      width,
      heads: config.num_heads,
      headSize: config.d_kv,
      encoderLayers: config.num_layers,
      decoderLayers: config.num_decoder_layers ?? config.num_layers,
      vocabulary: config.vocab_size,
      embeddingScale: 1,
      positions: { kind: 'relative', farthest: config.relative_attention_max_distance },
      embeddingNorm: false,
      normPlace: 'before',
      biases: false,
      epsilon: config.layer_norm_epsilon,
      ...feedForward,
      queryScale: 1,
      logitScale: isScaled ? width ** -0.5 : 1,
    },
    rename: (name) => rename(name, feedForward.gated),
    async framing(lexicon) {
      const [source, target] = prompts(config, lexicon)
      return {
        beforeSource: await lexicon.encode(source),
        afterSource: [end],
        beforeTarget: [config.decoder_start_token_id ?? 0, ...(await lexicon.encode(target))],
        end,
      }
    },
  }
})
