// Checks our ids against Python's, and how many reference tokens the output shortlist allows.
// npx tsx bench/shortlist.ts TOKENIZER_FOLDER DATA_FOLDER, with FacebookAI/xlm-roberta-base's files
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { openTokenizer, TOKENIZER_FILES } from '../src/core/models/tokenizer.ts'
import { readTokenizers } from '../src/core/models/vocabulary/prepare-vocabulary.ts'
import { chooseShortlist } from '../src/core/models/vocabulary/shortlist.ts'
import { forPlainText, piecesOf } from '../src/core/models/vocabulary/tokenizer-file.ts'
import { askPython } from './python.ts'

const [folder = '', data = ''] = process.argv.slice(2)
const checkpoint = resolve(folder)
const MOSES = { apos: "'", quot: '"', amp: '&', '#91': '[', '#93': ']', lt: '<', gt: '>' }

function linesOf(name: string): string[] {
  const text = fs.readFileSync(join(data, name), 'utf8').trimEnd()
  return text
    .replace(/&(apos|quot|amp|#9[13]|lt|gt);/g, (_, key: keyof typeof MOSES) => MOSES[key])
    .split('\n')
}

const sets = ['tst2012', 'flores-dev', 'tst2013'].map((name) => ({
  name,
  lines: [linesOf(`${name}.en`), linesOf(`${name}.vi`)],
}))
const lines = sets.flatMap((set) => set.lines.flat())
const answer = askPython('transformers_reference.py', {
  checkpoint,
  lines,
  special: false,
}) as number[][]
const pythonIds = new Map(lines.map((line, i) => [line, answer[i]!.join()]))

for (const format of ['tokenizer.json', 'sentencepiece.bpe.model']) {
  const file = readTokenizers(checkpoint, [format])[0]!
  const scratch = fs.mkdtempSync(join(tmpdir(), 'dich-shortlist-'))
  fs.writeFileSync(join(scratch, TOKENIZER_FILES[0]), JSON.stringify(forPlainText(file)))
  const special = file.added_tokens.map(({ id }) => id)
  const tokenizer = openTokenizer(scratch, special)
  fs.rmSync(scratch, { recursive: true })
  const pieces = piecesOf(file).map((piece, id) => (special.includes(id) ? '' : piece))
  const shortlist = new Set(chooseShortlist(pieces, 2))
  console.log(`From ${format}: ${shortlist.size} of ${pieces.length} pieces are shortlisted.`)

  for (const { name, lines } of sets) {
    const [sources = [], targets = []] = await Promise.all(
      lines.map((side) => tokenizer.encode(side)),
    )
    const all = lines.flat()
    const same = [...sources, ...targets].filter(
      ({ ids }, i) => ids.join() === pythonIds.get(all[i]!),
    )
    const total = targets.reduce((sum, { ids }) => sum + ids.length, 0)
    const missed = targets.flatMap(({ ids }, i) =>
      ids.filter((id) => !shortlist.has(id) && !sources[i]!.ids.includes(id)),
    )
    const covered = (100 * (1 - missed.length / total)).toFixed(2)
    console.log(
      `  ${name}: Python's ids on ${same.length} of ${all.length} lines; ${covered}% of ${total} tokens covered`,
    )
    if (process.env.SHOW_MISSES)
      console.log(
        missed
          .map((id) => pieces[id])
          .sort()
          .join(' '),
      )
  }
}
