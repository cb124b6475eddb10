import { z } from 'zod'
import type { Architecture } from '../architecture.ts'

/** The ids that a model expects around a sentence, and with which its answer starts and ends. */
export interface Framing {
  readonly beforeSource: readonly number[]
  readonly afterSource: readonly number[]
  /** The decoder's first inputs: its start token, then any language tag. */
  readonly beforeTarget: readonly number[]
  readonly end: number
}

/** What a family may ask of a checkpoint's tokenizer, to work out its framing. */
export interface Lexicon {
  /** As `tokenizer_config.json` names it. */
  readonly tokenizerClass: string
  has(piece: string): boolean
  /** Throws if the vocabulary lacks it. */
  tag(piece: string): number
  encode(text: string): Promise<number[]>
}

export interface Description {
  readonly architecture: Architecture
  framing(lexicon: Lexicon): Framing | Promise<Framing>
  /** The graph builder asks for tensors by BART's names, without their `model.` in front. */
  readonly rename?: (name: string) => string
  /** Language tags that a SentencePiece file leaves out, by their place after its last piece. */
  readonly appendedTags?: Readonly<Record<string, number>>
}

/** From a `config.json` to its model's description. */
export type Family = z.ZodType<Description>

export const count = z.int().positive()
export const tokenId = z.int().nonnegative()

const activations = {
  relu: 'relu',
  gelu: 'gelu',
  gelu_new: 'gelu-tanh',
  gelu_pytorch_tanh: 'gelu-tanh',
  silu: 'swish',
  swish: 'swish',
} as const

export const activation = z.keyof(z.object(activations)).transform((name) => activations[name])
