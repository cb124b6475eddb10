// npx tsx bench/sentence-splitting.ts golden_rules_en.json
import { readFileSync } from 'node:fs'
import { protectedSpans } from '../src/core/text/protected-spans.ts'
import { slice } from '../src/core/text/range.ts'
import { splitSentences } from '../src/core/text/sentences.ts'

const cases = JSON.parse(readFileSync(process.argv[2]!, 'utf8')) as {
  name: string
  input: string
  expected: string[]
}[]

const wrong = cases.flatMap(({ name, input, expected }) => {
  const found = splitSentences(input, protectedSpans(input)).map((range) => slice(input, range))
  return found.join('\n') === expected.join('\n') ? [] : [`${name}: ${found.join(' | ')}`]
})
console.log(
  [...wrong, `${cases.length - wrong.length} of ${cases.length} split correctly`].join('\n'),
)
