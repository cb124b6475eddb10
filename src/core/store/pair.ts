/** A glossary's term, or a sentence of the memory. */
export interface Pair {
  readonly english: string
  readonly vietnamese: string
}

/** As typed or pasted, to one line of composed letters. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/[ \t-\r]+/g, ' ')
    .trim()
}
