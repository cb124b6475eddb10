import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Tokenizer as NativeTokenizer } from 'tokenizers'
import { Problem } from '../problem.ts'

export interface Tokens {
  readonly ids: number[]
  /** Each token's start and end in the text, in UTF-16 units. */
  offsets(): (readonly [number, number])[]
}

/** Text to ids and back. It adds no special tokens, and never cuts or pads. */
export interface Tokenizer {
  encode(texts: readonly string[]): Promise<Tokens[]>
  decode(sequences: readonly (readonly number[])[]): Promise<string[]>
  /** The id of one piece, with a leading space if it begins a word. Lower ids are commoner. */
  idOf(piece: string): number | undefined
  pieceOf(id: number): string
  readonly specialIds: readonly number[]
}

const WORD_START = '▁'

/** The library counts code points. */
function utf16Offsets(text: string, offsets: [number, number][]): [number, number][] {
  if (!/[\ud800-\udfff]/.test(text)) return offsets
  const starts = [0]
  for (const character of text) starts.push(starts.at(-1)! + character.length)
  return offsets.map(([start, end]) => [starts[start]!, starts[end]!])
}

function load(path: string): { native: NativeTokenizer; specialIds: number[] } {
  try {
    const json = readFileSync(path, 'utf8')
    const added = (JSON.parse(json) as { added_tokens: { id: number }[] }).added_tokens
    return { native: NativeTokenizer.fromString(json), specialIds: added.map(({ id }) => id) }
  } catch (cause) {
    throw new Problem('bad-model', `${path} is damaged. Get the model again.`, { cause })
  }
}

export function openTokenizer(checkpoint: string): Tokenizer {
  const { native, specialIds } = load(join(checkpoint, 'tokenizer.json'))
  // A fine-tune's file may have both saved in it.
  native.disableTruncation()
  native.disablePadding()
  const pieces: string[] = []
  return {
    specialIds,
    async encode(texts) {
      const encodings = await native.encodeBatch([...texts], {
        addSpecialTokens: false,
      })
      return encodings.map((encoding, i) => ({
        ids: encoding.getIds(),
        offsets: () => utf16Offsets(texts[i]!, encoding.getOffsets() as [number, number][]),
      }))
    },
    decode: (sequences) => native.decodeBatch(sequences as number[][], true),
    idOf: (piece) => native.tokenToId(piece.replace(' ', WORD_START)) ?? undefined,
    pieceOf: (id) => (pieces[id] ??= (native.idToToken(id) ?? '').replaceAll(WORD_START, ' ')),
  }
}
