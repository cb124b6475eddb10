import type { SentencePair } from '../core/translate/translate-units.ts'
import type { Flag } from '../core/translate/translation.ts'

const REASONS: Readonly<Record<Flag, string>> = {
  'number-repaired': 'a number had to be put right',
  'span-repaired': 'a name, link or code had to be put back',
  'too-short': 'part may be missing',
  'too-long': 'something may have been added',
  repetition: 'the model repeated itself',
  untranslated: 'left in English',
  'ambiguous-date': 'the date can be read two ways',
  'date-changed': 'a month or weekday may be wrong',
  'low-confidence': 'the model was unsure',
  'doubtful-scan': 'the scan may be misread',
  'does-not-fit': 'too long for its place on the page',
}

const MOST_LISTED = 10
const EXCERPT = 60

/** Tells standard error which sentences to check. */
export function warnOfFlags(flagged: readonly SentencePair[]): void {
  for (const { source, flags } of flagged.slice(0, MOST_LISTED)) {
    const excerpt = source.length > EXCERPT ? `${source.slice(0, EXCERPT).toWellFormed()}…` : source
    // JSON's quoting keeps a document's control characters away from the terminal.
    console.error(
      `check ${JSON.stringify(excerpt)}: ${flags.map((flag) => REASONS[flag]).join('; ')}`,
    )
  }
  if (flagged.length > MOST_LISTED)
    console.error(`… and ${flagged.length - MOST_LISTED} more; --json lists them all`)
}
