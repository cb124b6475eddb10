import type { Inline } from '../inline.ts'
import { bilingualSeparator, type Job, perJob } from '../job.ts'
import { plainText } from '../piece.ts'
import { fold, textRoles } from './text-roles.ts'
import type { Workbook } from './workbook.ts'

/** The wording of a workbook's text cells, chosen so that its formulas give the same results. */
export interface CellTexts {
  /** Whether a text has words, and no formula depends on its spelling. */
  mayChange(text: string): boolean
  /** Records a text that `mayChange`, and the paragraphs that it was read into. */
  add(text: string, lines: readonly Inline[]): void
  /** Whether the text is some cell's. */
  knows(text: string): boolean
  /** What a text becomes, in its cells and wherever it is copied; `undefined` if it stays. */
  wording(text: string, job: Job): string | undefined
  changed(job: Job): boolean
  /** Whether that is the lines' own translation, so that their formatting can be kept. */
  isOwn(text: string, lines: readonly Inline[], job: Job): boolean
}

const longestText = 32_767
/** A lookup finds nothing longer, and a table's heading may be no longer. */
const longestKey = 255

export function cellTexts(workbook: Workbook): CellTexts {
  const roles = textRoles(workbook)
  const sources = new Map<string, readonly Inline[]>()
  const known = new Set(workbook.cells.flatMap((cell) => (cell.formula ? [] : cell.text)))

  function own(text: string, lines: readonly Inline[], job: Job): string {
    const translation = lines.map((line) => plainText(line.translated(job))).join('\n')
    if (!lines.some((line) => line.changed(job))) return text
    return job.bilingual ? text + bilingualSeparator + translation : translation
  }

  const wordings = perJob((job) => {
    const chosen = new Map<string, string>()
    const keys = new Map<string, string>()
    // No key may become what another is or was: "Big" and "Large" must not both be "Lớn".
    const taken = new Set(roles.keys())
    for (const [text, lines] of sources) {
      let wording = own(text, lines, job)
      if (roles.has(fold(text))) {
        const isFree = (key: string): boolean => !taken.has(fold(key)) && actsAlike(key, text)
        const key =
          keys.get(fold(text)) ??
          (fold(wording) === fold(text)
            ? wording
            : [wording, `${wording} (${text})`].find(isFree)) ??
          text
        keys.set(fold(text), key)
        taken.add(fold(key))
        if (fold(wording) !== fold(key)) wording = fold(key) === fold(text) ? text : key
      }
      if (wording !== text && wording.length <= longestText) chosen.set(text, wording)
    }
    for (const [folded, key] of keys) {
      if (!sources.has(folded) && fold(key) !== folded) chosen.set(folded, key)
    }
    return chosen
  })

  function wording(text: string, job: Job): string | undefined {
    // A pivot table keeps one spelling for cells that differ only in case.
    const copied = !sources.has(text) && roles.has(fold(text))
    return wordings(job).get(copied ? fold(text) : text)
  }

  return {
    mayChange: (text) => /\p{L}/u.test(text) && roles.get(fold(text)) !== 'spelled',
    add(text, lines) {
      if (!sources.has(text)) sources.set(text, lines)
    },
    knows: (text) => known.has(text),
    wording,
    changed: (job) => wordings(job).size > 0,
    isOwn: (text, lines, job) => wording(text, job) === own(text, lines, job),
  }
}

/** As a criterion, text with a wildcard or a leading sign means more than itself. */
function actsAlike(key: string, source: string): boolean {
  const signs = (text: string): string => text.match(/^[<>=]+|[*?~]/g)?.join('') ?? ''
  const fits = key.length <= longestKey || source.length > longestKey
  return fits && /\p{L}/u.test(key) && signs(key) === signs(source)
}
