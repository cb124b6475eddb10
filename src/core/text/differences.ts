import { type Alignment, editDistanceTo } from './edit-distance.ts'
import { type Range, slice } from './range.ts'
import { numberTokens } from './token-pair.ts'
import { linkableRanges } from './words.ts'

/** A text in pieces that alternate: shared, different, shared, and so on. */
export type Pieces = readonly string[]

function piecesOf(text: string, words: readonly Range[], isWrong: readonly boolean[]): Pieces {
  const cuts = words.flatMap(({ start, end }, i) => [
    ...(isWrong[i] && !isWrong[i - 1] ? [start] : []),
    ...(isWrong[i] && !isWrong[i + 1] ? [end] : []),
  ])
  return [0, ...cuts].map((start, i) => text.slice(start, cuts[i]))
}

/** When replacing a word costs as much as dropping one and adding another, the most words match. */
const MOST_MATCHES = 2

function compare(
  output: string,
  reference: string,
  replacementCost: number,
): Alignment & { written: Range[]; wanted: Range[] } {
  const [written, wanted] = [linkableRanges(output), linkableRanges(reference)]
  const tokens = numberTokens(
    written.map((word) => slice(output, word)),
    wanted.map((word) => slice(reference, word)),
  )
  const distance = editDistanceTo(tokens.reference, written.length, replacementCost)
  return { written, wanted, ...distance.align(tokens.output) }
}

export function differences(
  output: string,
  reference: string,
): { output: Pieces; reference: Pieces } {
  const { written, wanted, ...alignment } = compare(output, reference, MOST_MATCHES)
  return {
    output: piecesOf(output, written, alignment.wrongInOutput),
    reference: piecesOf(reference, wanted, alignment.wrongInReference),
  }
}

/** 1 less the word edit distance, as a share of the longer text. */
export function similarity(a: string, b: string): number {
  const { written, wanted, distance } = compare(a, b, 1)
  return 1 - distance / Math.max(1, written.length, wanted.length)
}

export interface Change {
  readonly kind: 'same' | 'del' | 'ins'
  readonly text: string
}

/** Both texts as one, like tracked changes. Without what is deleted, it reads as `after`. */
export function trackChanges(before: string, after: string): Change[] {
  const { written, wanted, partners, wrongInReference } = compare(before, after, MOST_MATCHES)
  const changes: Change[] = []
  const add = (kind: Change['kind'], text: string): void => {
    if (changes.at(-1)?.kind === kind) text = changes.pop()!.text + text
    if (text) changes.push({ kind, text })
  }
  const addGap = (old: string, gap: string): void => {
    const added = gap.trim()
    const lead = added ? gap.indexOf(added) : Math.min(gap.length, old.search(/\S|$/))
    add('same', gap.slice(0, lead))
    add('del', added ? old.trim() : old.trimStart())
    add('ins', added)
    add('same', gap.slice(lead + added.length))
  }
  let [read, shown] = [0, 0]
  for (const [index, word] of wanted.entries()) {
    if (wrongInReference[index]) continue
    const partner = written[partners[index]!]!
    addGap(before.slice(read, partner.start), after.slice(shown, word.start))
    add('same', slice(after, word))
    read = partner.end
    shown = word.end
  }
  addGap(before.slice(read), after.slice(shown))
  return changes
}
