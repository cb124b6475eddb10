import { slice } from '../../text/range.ts'
import { type Leaf, leaf } from '../inline/inline.ts'
import { type Prose, toProse } from '../inline/prose.ts'
import { continues } from './continues.ts'
import { pairCueTags, readCueText } from './cue-text.ts'
import type { Cue, Dialect } from './cues.ts'

/** The lines of one cue that read on from each other. */
export interface Part {
  readonly cue: Cue
  readonly prose: Prose
  /** As the viewer sees it, with its dashes and dots. */
  readonly shown: string
  /** Its line ends that are written `\N`. They are tags, and so are kept in number. */
  readonly forcedBreaks: number
}

/** A longer silence ends a sentence, whatever the punctuation. */
const longestPause = 2.5
/** Captions made by speech recognition have no punctuation at all. */
const mostCharacters = 300

/** Groups the parts of cues into speeches, each of which is translated as one text. */
export function findSpeeches(source: string, cues: readonly Cue[], dialect: Dialect): Part[][] {
  const speeches: Part[][] = []
  const lastOfVoice = new Map<string, Part[]>()
  const lines = cues.map((cue) => splitLines(readCueText(source, cue, dialect)))
  const shown = lines.map((own) => own.map((line) => show(source, line)))
  // Rolling captions repeat each line in the next cue, so a line must stand alone.
  const repeats = shown.filter((own, at) => own.length > 1 && own[0] === shown[at - 1]?.at(-1))
  const rolls = repeats.length > cues.length / 4

  cues.forEach((cue, index) => {
    const runs = rolls ? lines[index]! : joinLines(lines[index]!, shown[index]!)
    runs.forEach((run, place) => {
      const part = toPart(source, cue, run)
      if (!part) return
      const last = lastOfVoice.get(cue.voice)
      if (last && place === 0 && !rolls && goesOn(last, part)) last.push(part)
      else lastOfVoice.set(cue.voice, speeches[speeches.push([part]) - 1]!)
    })
  })
  return speeches
}

function goesOn(speech: readonly Part[], next: Part): boolean {
  const last = speech.at(-1)!
  const pause = next.cue.from - last.cue.to
  const length = speech.reduce((sum, part) => sum + part.shown.length, next.shown.length)
  const isClose = pause > -0.2 && pause <= longestPause && length <= mostCharacters
  return isClose && last.shown !== next.shown && continues(last.shown, next.shown, false)
}

/** Each line but the first starts with its break. */
function splitLines(leaves: readonly Leaf[]): Leaf[][] {
  const lines: Leaf[][] = [[]]
  for (const item of leaves) {
    if (item.kind === 'break') lines.push([])
    lines.at(-1)!.push(item)
  }
  return lines
}

function joinLines(lines: readonly Leaf[][], shown: readonly string[]): Leaf[][] {
  const runs: Leaf[][] = []
  lines.forEach((line, index) => {
    const [before = '', text = ''] = [shown[index - 1], shown[index]]
    // A change of style at the break, or no punctuation at all, suggests the lines of a sign.
    const isRestyled = [lines[index - 1]?.at(-1), line[1]].some((item) => item?.kind === 'anchor')
    const isSpoken =
      !isRestyled && (/[.!?,…]["'”’]?$/.test(text) || /^I\b/.test(text) || before.length > 24)
    const isBracketed = /[[(][^\])]*$/.test(before)
    const isFigure = isRestyled && /^\d/.test(text)
    if (index > 0 && !isFigure && (isBracketed || continues(before, text, isSpoken)))
      runs.at(-1)!.push(...line)
    else runs.push([...line])
  })
  return runs
}

function toPart(source: string, cue: Cue, run: readonly Leaf[]): Part | undefined {
  const joined = run.map((item) => (item.kind === 'break' ? leaf('space', item) : item))
  const prose = toProse(pairCueTags(source, joined))
  if (!prose) return undefined
  const forcedBreaks = run.filter(
    (item) =>
      item.start > prose.start &&
      item.end < prose.end &&
      item.kind === 'break' &&
      slice(source, item).includes('\\N'),
  ).length
  return { cue, prose, shown: show(source, run), forcedBreaks }
}

function show(source: string, leaves: readonly Leaf[]): string {
  const texts = leaves.map((item) => {
    if (item.kind === 'anchor')
      return slice(source, item)
        .replace(/^[<{\\][^]*/, '')
        .replaceAll('&gt;', '>')
    return item.text || ' '
  })
  return texts.join('').trim()
}
