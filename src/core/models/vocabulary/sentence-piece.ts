import { BinaryReader, WireType } from '@bufbuild/protobuf/wire'
import { readFileSync } from 'node:fs'
import { damaged } from '../model-problems.ts'
import { type TokenizerFile, unmatchable } from './tokenizer-file.ts'

export interface SentencePiece {
  /** Every piece, in the file's order. */
  readonly pieces: readonly string[]
  /** Only the pieces that text can become. */
  readonly scores: ReadonlyMap<string, number>
  readonly isBpe: boolean
  readonly normaliser: Uint8Array
}

/** A protobuf message's values, by field number. */
function fields(message: unknown = new Uint8Array()): unknown[][] {
  const reader = new BinaryReader(message as Uint8Array)
  const values: unknown[][] = []
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag()
    const list = (values[number] ??= [])
    if (type === WireType.LengthDelimited) list.push(reader.bytes())
    else if (type === WireType.Varint) list.push(reader.uint32())
    else list.push(type === WireType.Bit32 ? reader.float() : reader.skip(type))
  }
  return values
}

const [NORMAL, USER_DEFINED, BPE] = [1, 4, 2]

/** Field numbers are those of `sentencepiece_model.proto`. */
export function readSentencePiece(path: string): SentencePiece {
  try {
    const [, entries, trainer, normaliser] = fields(readFileSync(path))
    const scores = new Map<string, number>()
    const pieces = entries!.map((entry) => {
      const [, text, [score = 0] = [], [type = NORMAL] = []] = fields(entry)
      const piece = Buffer.from(text![0] as Uint8Array).toString()
      if (type === NORMAL || type === USER_DEFINED) scores.set(piece, score as number)
      return piece
    })
    const rules = (fields(normaliser?.[0])[2]?.[0] ?? new Uint8Array()) as Uint8Array
    return { pieces, scores, isBpe: fields(trainer?.[0])[3]?.[0] === BPE, normaliser: rules }
  } catch (cause) {
    throw damaged(path, 'it is not a SentencePiece model', cause)
  }
}

/** SentencePiece joins the pair that makes the best-scored piece, so any split of a piece is a merge. */
function merges({ scores }: SentencePiece, ids: ReadonlyMap<string, number>): string[][] {
  const known = (piece: string): boolean => scores.has(piece) && ids.has(piece)
  const ranked = [...scores.keys()].filter(known).sort((a, b) => scores.get(b)! - scores.get(a)!)
  return ranked.flatMap((piece) =>
    Array.from(piece.slice(1).split(''), (_, i) => [
      piece.slice(0, i + 1),
      piece.slice(i + 1),
    ]).filter((pair) => pair.every(known)),
  )
}

/** Marian's one vocabulary has the other language's pieces too, which are a last resort. */
const FOREIGN_SCORE = -1000
const isSpecial = (piece: string): boolean => /^(?:<\/?s>|<pad>|<unk>|>>.+<<)$/.test(piece)

/** A `tokenizer.json` that splits text as `model` does, and numbers pieces by their place in `pieces`. */
export function toTokenizerFile(model: SentencePiece, pieces: readonly string[]): TokenizerFile {
  const all = Array.from(pieces, (piece: string | undefined, id) => piece ?? unmatchable(id))
  const ids = new Map(all.map((piece, id) => [piece, id]))
  const metaspace = { type: 'Metaspace', replacement: '▁', prepend_scheme: 'always', split: true }
  const plain = { single_word: false, lstrip: false, rstrip: false, normalized: false }
  const rules = Buffer.from(model.normaliser).toString('base64')
  return {
    added_tokens: all.flatMap((content, id) =>
      isSpecial(content) ? { id, content, special: true, ...plain } : [],
    ),
    normalizer: rules ? { type: 'Precompiled', precompiled_charsmap: rules } : null,
    pre_tokenizer: { type: 'Sequence', pretokenizers: [{ type: 'WhitespaceSplit' }, metaspace] },
    decoder: metaspace,
    model: model.isBpe
      ? {
          type: 'BPE',
          unk_token: '<unk>',
          fuse_unk: true,
          vocab: Object.fromEntries(ids),
          merges: merges(model, ids),
        }
      : {
          type: 'Unigram',
          unk_id: ids.get('<unk>'),
          vocab: all.map((piece): [string, number] => [
            piece,
            model.scores.get(piece) ?? FOREIGN_SCORE,
          ]),
        },
  }
}
