import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { Problem } from '../../problem.ts'
import { checkpointFiles } from '../checkpoint/checkpoint-files.ts'
import type { Description, Framing } from '../families/family.ts'
import { damaged, readJson } from '../model-problems.ts'
import { openTokenizer, TOKENIZER_FILES } from '../tokenizer.ts'
import { readSentencePiece, toTokenizerFile } from './sentence-piece.ts'
import { chooseShortlist } from './shortlist.ts'
import {
  byId,
  forPlainText,
  piecesOf,
  type TokenizerFile,
  tokenizerFile,
} from './tokenizer-file.ts'

export interface Vocabulary {
  readonly framing: Framing
  /** Ids that are not text. */
  readonly specialIds: readonly number[]
  /** For a very large vocabulary, the ids that every sentence may use. */
  readonly shortlist?: readonly number[]
}

const FAIRSEQ_SPECIALS = ['<s>', '<pad>', '</s>', '<unk>']
const named = z.object({ tokenizer_class: z.string().nullish() })

/** The source's tokenizer, then the target's if it has its own. */
export function readTokenizers(checkpoint: string, names: readonly string[]): TokenizerFile[] {
  const path = (name: string): string => join(checkpoint, name)
  if (names.includes('tokenizer.json')) return [readJson(path('tokenizer.json'), tokenizerFile)]
  const listed = names.includes('vocab.json')
    ? byId(readJson(path('vocab.json'), z.record(z.string(), z.int().min(0).max(1e7))))
    : undefined
  return names
    .filter((name) => name !== 'vocab.json')
    .map((name) => {
      const model = readSentencePiece(path(name))
      // Fairseq's models put four special pieces in the place of SentencePiece's three.
      const own =
        name === 'spiece.model' ? model.pieces : [...FAIRSEQ_SPECIALS, ...model.pieces.slice(3)]
      return toTokenizerFile(model, listed ?? own)
    })
}

function tokenizerClassOf(checkpoint: string): string {
  const paths = ['tokenizer_config.json', 'config.json'].map((name) => join(checkpoint, name))
  const classes = paths.filter(existsSync).map((path) => readJson(path, named).tokenizer_class)
  return classes.find(Boolean) ?? ''
}

/** Writes the tokenizer into `folder` in one format, whichever the checkpoint has. */
export async function prepareVocabulary(
  checkpoint: string,
  folder: string,
  description: Description,
): Promise<Vocabulary> {
  const names: readonly string[] = checkpointFiles(checkpoint, readdirSync(checkpoint)).tokenizer
  const files = readTokenizers(checkpoint, names)
  files.forEach((file, i) =>
    writeFileSync(join(folder, TOKENIZER_FILES[i]!), JSON.stringify(forPlainText(file))),
  )
  const pieces = piecesOf(files[0]!)
  const size = description.architecture.vocabulary
  const special = new Set(files[0]!.added_tokens.filter((t) => t.special).map(({ id }) => id))
  if (pieces.some((_, id) => id >= size && !special.has(id)))
    throw damaged(checkpoint, 'its tokenizer has more pieces than its weights')
  for (let id = 0; id < size; id++) if (pieces[id] === undefined) special.add(id)

  const specialIds = [...special]
  const tokenizer = openTokenizer(folder, specialIds, checkpoint)
  const appended = names.includes('tokenizer.json') ? {} : description.appendedTags
  const framing = await description.framing({
    tokenizerClass: tokenizerClassOf(checkpoint),
    has: (piece) => pieces.includes(piece),
    tag(piece) {
      const id = pieces.includes(piece)
        ? pieces.indexOf(piece)
        : pieces.length + (appended?.[piece] ?? size)
      if (id < size) return id
      const message = `${checkpoint} is not for English and Vietnamese: it has no language ${piece}.`
      throw new Problem('unsupported-model', message)
    },
    encode: async (text) => (await tokenizer.encode([text]))[0]!.ids,
  })
  const texts = Array.from({ length: size }, (_, id) => (special.has(id) ? '' : pieces[id]!))
  // Byte-level pieces are not text, so none can be ruled out by its spelling.
  const isByteLevel = files[0]!.decoder?.type === 'ByteLevel'
  const shortlist = isByteLevel ? undefined : chooseShortlist(texts, framing.end)
  return { framing, specialIds, shortlist }
}
