import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Tokenizer as NativeTokenizer } from 'tokenizers'
import { damaged } from './model-problems.ts'

export interface Tokens {
  readonly ids: number[]
  /** Each token's start and end in the text, in UTF-16 units. */
  offsets(): (readonly [number, number])[]
}

/** Text to ids and back. It adds no special tokens, and never cuts or pads. */
export interface Tokenizer {
  /** Only Marian splits the two languages differently. */
  encode(texts: readonly string[], language?: 'source' | 'target'): Promise<Tokens[]>
  decode(sequences: readonly (readonly number[])[]): Promise<string[]>
  /** The id of one piece, with a leading space if it begins a word. Lower ids are commoner. */
  idOf(piece: string): number | undefined
  pieceOf(id: number): string
}

export const TOKENIZER_FILES = ['source-tokenizer.json', 'target-tokenizer.json'] as const
const WORD_START = '▁'

/** The library counts code points. */
function utf16Offsets(text: string, offsets: [number, number][]): [number, number][] {
  if (!/[\ud800-\udfff]/.test(text)) return offsets
  const starts = [0]
  for (const character of text) starts.push(starts.at(-1)! + character.length)
  return offsets.map(([start, end]) => [starts[start]!, starts[end]!])
}

function load(path: string, origin: string): NativeTokenizer {
  try {
    return NativeTokenizer.fromFile(path)
  } catch (cause) {
    throw damaged(origin, 'its tokenizer cannot be read', cause)
  }
}

/** How a vocabulary writes its pieces: SentencePiece marks a space, and BART's BPE spells bytes. */
function spelling(native: NativeTokenizer): Record<'write' | 'read', (text: string) => string> {
  const [splitter, joiner] = [native.getPreTokenizer(), native.getDecoder()]
  if (splitter && joiner?.decode(['Ġ']) === ' ') {
    return {
      write: (text) =>
        splitter
          .preTokenizeString(text)
          .map(([part]) => part)
          .join(''),
      read: (piece) => joiner.decode([piece]),
    }
  }
  return {
    write: (text) => text.replace(' ', WORD_START),
    read: (piece) => piece.replaceAll(WORD_START, ' '),
  }
}

/** `folder` is a converted model's, and `origin` is what to name if its files are damaged. */
export function openTokenizer(
  folder: string,
  specialIds: readonly number[],
  origin = folder,
): Tokenizer {
  const [sourcePath, targetPath] = TOKENIZER_FILES.map((name) => join(folder, name))
  const source = load(sourcePath!, origin)
  const target = existsSync(targetPath!) ? load(targetPath!, origin) : source
  const { write, read } = spelling(source)
  const special = new Set(specialIds)
  const pieces: string[] = []
  return {
    async encode(texts, language = 'source') {
      const native = language === 'source' ? source : target
      const encodings = await native.encodeBatch([...texts], { addSpecialTokens: false })
      return encodings.map((encoding, i) => ({
        ids: encoding.getIds(),
        offsets: () => utf16Offsets(texts[i]!, encoding.getOffsets() as [number, number][]),
      }))
    },
    decode: (sequences) =>
      target.decodeBatch(
        sequences.map((ids) => ids.filter((id) => !special.has(id))),
        false,
      ),
    idOf: (piece) => source.tokenToId(write(piece)) ?? undefined,
    pieceOf: (id) => (pieces[id] ??= special.has(id) ? '' : read(target.idToToken(id) ?? '')),
  }
}
