import { placeTones } from '../text/spelling.ts'
import { countOf, isBlank, type LineFile, type TestSet } from './test-set.ts'

const FEWEST_LINES = 100
/** Typists leave a space before a stop now and then. A tokeniser always does. */
const TOKENISED_SHARE = 0.3
const TOKENISED = / [.,](?: |$)|&(?:apos|quot);|@@ |▁/

const countIn = ({ lines }: LineFile, isMarked: (line: string) => boolean): number =>
  lines.filter(isMarked).length

function tokenisedWarning(file: LineFile): string[] {
  const marked = countIn(file, (line) => TOKENISED.test(line))
  if (marked <= TOKENISED_SHARE * countIn(file, (line) => !isBlank(line))) return []
  return [
    `${file.name} looks tokenised in ${marked} of ${countOf(file.lines.length, 'line')}. Scores compare only between natural texts: detokenise it.`,
  ]
}

const spellings = [
  {
    name: 'decomposed accents (NFD)',
    occursIn: (line: string) => line !== line.normalize('NFC'),
  },
  {
    name: 'tones placed late ("hoá" for "hóa")',
    occursIn: (line: string) => placeTones(line) !== line.normalize('NFC'),
  },
]

interface Usage {
  readonly file: string
  readonly count: number
}

/** Two spellings of one word look alike to a reader, and are different words to a metric. */
function spellingWarnings(reference: LineFile, outputs: readonly LineFile[]): string[] {
  return spellings.flatMap(({ name, occursIn }) => {
    const usageOf = (file: LineFile): Usage => ({ file: file.name, count: countIn(file, occursIn) })
    const inReference = usageOf(reference)
    return outputs.flatMap((output) => {
      const [fewer, more] = [inReference, usageOf(output)].sort((a, b) => a.count - b.count) as [
        Usage,
        Usage,
      ]
      if (more.count - 3 * fewer.count <= 0.01 * reference.lines.length) return []
      return `${more.file} has ${name} in ${countOf(more.count, 'line')}, and ${fewer.file} in ${fewer.count}. Such words do not match, which costs points.`
    })
  })
}

/** What would make the scores mislead. The text itself is always scored as it is. */
export function textWarnings(
  { reference, source }: TestSet,
  outputs: readonly LineFile[],
): string[] {
  const { length } = reference.lines
  return [
    ...[reference, source ?? [], outputs].flat().flatMap(tokenisedWarning),
    ...spellingWarnings(reference, outputs),
    ...(length < FEWEST_LINES
      ? [
          `With only ${countOf(length, 'line')}, scores and intervals are rough. Use several hundred.`,
        ]
      : []),
  ]
}
