// How often a bold, italic or linked phrase lands on the right Vietnamese words.
// Usage: npx tsx bench/marks.ts LABELS.tsv DOCUMENTS_FOLDER [MODEL]
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { formats } from '../src/core/formats/registry.ts'
import type { TextUnit } from '../src/core/formats/text-unit.ts'
import { overlaps, slice } from '../src/core/text/range.ts'
import { projectMarks } from '../src/core/translate/project-marks.ts'
import { Translator } from '../src/core/translate/translator.ts'

const [labelFile, folder, model = 'builtin'] = process.argv.slice(2)
if (!labelFile || !folder)
  throw new Error('Usage: npx tsx bench/marks.ts LABELS.tsv DOCUMENTS_FOLDER [MODEL]')

/** Articles, classifiers and signs of tense, which a translator may put in the mark or outside it. */
const optional =
  '(?:(?:một|các|những|con|cái|chiếc|loài|sự|việc|cuốn|cuộc|căn|ngôi|chú|đã|đang|sẽ) )*'

const words = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()

/** A unit is named by a hash of its text, which holds when a reader finds more or fewer units. */
async function unitsByHash(path: string): Promise<Map<string, TextUnit>> {
  const format = await formats[extname(path).slice(1)]!()
  const { units } = await format.read(readFileSync(path))
  const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8)
  return new Map(units.toReversed().map((unit) => [hash(unit.text), unit]))
}

const labels = readFileSync(labelFile, 'utf8').trim().split('\n').slice(1)
const documents = new Map<string, Map<string, TextUnit>>()
const translator = await Translator.open({ model })
const counts = { right: 0, wrong: 0, unjudged: 0 }

for (const [index, label] of labels.entries()) {
  const [file = '', hash = '', start, end, renderings = ''] = label.split('\t')
  if (!documents.has(file)) documents.set(file, await unitsByHash(join(folder, file)))
  const unit = documents.get(file)!.get(hash)
  const mark = unit?.marks.find((m) => m.start === Number(start) && m.end === Number(end))
  if (!unit || !mark) throw new Error(`${file} no longer has the mark of line ${index + 2}`)

  const verbatim = unit.marks.filter(({ kind }) => kind === 'verbatim')
  const [translation] = await translator.translate([{ text: unit.text, verbatim }], { align: true })
  const result = projectMarks(unit, translation!)
  const pieces = result.marks.filter(({ id }) => id === mark.id).map((m) => slice(result.text, m))
  const sentence = translation!.sentences.find(({ source }) => overlaps(source, mark))!
  const target = slice(result.text, sentence.target)

  // A phrase that the model left in English is its own rendering.
  const phrase = words(slice(unit.text, mark))
  const accepted = `(?:${renderings}|${phrase})`
  const isRight = new RegExp(`^${optional}${accepted}$`, 'iu').test(words(pieces.join(' ')))
  const isThere = new RegExp(`(^| )${accepted}( |$)`, 'iu').test(words(target))
  const verdict = isRight ? 'right' : isThere ? 'wrong' : 'unjudged'
  counts[verdict]++
  if (verdict === 'right') continue
  console.log(`${verdict}, line ${index + 2}: ${phrase} → ${pieces.join(' … ') || '(nothing)'}`)
  console.log(`  ${slice(unit.text, sentence.source)}\n  ${target}`)
}
await translator.close()

console.log(
  `${counts.right} right, ${counts.wrong} wrong, ${counts.unjudged} unjudged ` +
    `(no accepted rendering is in the translation), of ${labels.length}`,
)
