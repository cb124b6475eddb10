import { z } from 'zod'

type UnigramVocabulary = [piece: string, score: number][]

/** The parts of a `tokenizer.json` that Dịch reads. The `tokenizers` library checks the rest. */
export const tokenizerFile = z.looseObject({
  added_tokens: z
    .array(
      z.looseObject({ id: z.int().min(0).max(1e7), content: z.string(), special: z.boolean() }),
    )
    .default([]),
  decoder: z.looseObject({ type: z.string() }).nullish(),
  model: z.looseObject({
    vocab: z.custom<UnigramVocabulary | Record<string, number>>((vocab) => vocab instanceof Object),
  }),
})
export type TokenizerFile = z.infer<typeof tokenizerFile>

export function byId(ids: Readonly<Record<string, number>>): string[] {
  const pieces: string[] = []
  for (const [piece, id] of Object.entries(ids)) pieces[id] = piece
  return pieces
}

function ownPieces({ model: { vocab } }: TokenizerFile): string[] {
  return Array.isArray(vocab) ? vocab.map(([piece]) => piece) : byId(vocab)
}

/** By id, with holes where an id has no piece. */
export function piecesOf(file: TokenizerFile): string[] {
  const pieces = ownPieces(file)
  for (const { id, content } of file.added_tokens) pieces[id] = content
  return pieces
}

/** Stands in for a piece that no text may become. U+FFFF is reserved for such uses. */
export const unmatchable = (id: number): string => `\uffff ${id} \uffff`

/**
 * The same tokenizer, for which a user's `</s>` or `eng_Latn` is plain text. It also never cuts or
 * pads, which a fine-tune's file may have been saved doing.
 */
export function forPlainText(file: TokenizerFile): TokenizerFile {
  const special = new Set(file.added_tokens.filter((token) => token.special).map(({ id }) => id))
  const own = ownPieces(file)
  const { vocab } = file.model
  const hide = (piece: string, id: number): string => (special.has(id) ? unmatchable(id) : piece)
  return {
    ...file,
    truncation: null,
    padding: null,
    post_processor: null,
    // Added tokens are numbered in order, so those that hold a place must stay.
    added_tokens: file.added_tokens
      .filter(({ id }) => !special.has(id) || own[id] === undefined)
      .map((token) => ({ ...token, content: hide(token.content, token.id) })),
    model: {
      ...file.model,
      // BPE reaches a piece only through merges, and none leads to a special one.
      vocab: Array.isArray(vocab)
        ? vocab.map(([piece, score], id): [string, number] => [hide(piece, id), score])
        : vocab,
    },
  }
}
