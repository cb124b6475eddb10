// Turns the public test sets into natural text, as docs/evaluation.md describes.
// npx tsx bench/prepare-test-sets.ts DATA_FOLDER OUT_FOLDER
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeHTMLStrict } from 'entities'
import { placeTones } from '../src/core/text/spelling.ts'

const SETS = [
  { name: 'tst2012', isTokenised: true },
  { name: 'tst2013', isTokenised: true },
  { name: 'flores-dev', isTokenised: false },
]

/** Undoes Moses tokenisation. */
function detokenise(line: string): string {
  return decodeHTMLStrict(line)
    .replace(/ ([.,!?;:%)\]]|'(?:s|t|re|ve|ll|d|m)\b)/g, '$1')
    .replace(/([([$]) /g, '$1')
    .replace(/" *([^"]*?) *"/g, '"$1"')
}

const [data, out] = process.argv.slice(2)
if (data === undefined || out === undefined) {
  console.error('Usage: npx tsx bench/prepare-test-sets.ts DATA_FOLDER OUT_FOLDER')
  process.exit(2)
}

mkdirSync(out, { recursive: true })
for (const { name, isTokenised } of SETS) {
  for (const language of ['en', 'vi']) {
    const file = `${name}.${language}`
    const raw = readFileSync(join(data, file), 'utf8')
    const natural = isTokenised ? raw.split('\n').map(detokenise).join('\n') : raw
    writeFileSync(join(out, file), language === 'vi' ? placeTones(natural) : natural)
  }
}
