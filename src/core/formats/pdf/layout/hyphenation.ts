import { unwrap } from '../../../text/unwrap.ts'
import type { Line } from './lines.ts'

/** The compounds that a document writes with a hyphen in the middle of a line. */
export type Compounds = Set<string>

export function noteCompounds(compounds: Compounds, lines: readonly Line[]): void {
  for (const { text } of lines) {
    for (const [compound] of text.matchAll(/\b[a-z]+-[a-z]+/gi))
      compounds.add(compound.toLowerCase())
  }
}

/** A cell that is too narrow for a word puts its last letters on a line of their own. */
export function isSpilledWord(before: string, after: string): boolean {
  return (
    /^\p{L}{6,}$/u.test(before) &&
    /^(?!(a[nst]?|b[ey]|[dgnst]o|i[nst]|o[fnr]|u[ps]|me|we|k[gm]|[cm]m)$)[a-z]{1,2}$/.test(after)
  )
}

/** What a line break stands for: a space, nothing, or nothing and no hyphen either. */
export function lineJoint(
  before: string,
  after: string,
  compounds: Compounds,
): 'space' | 'none' | 'hyphen' {
  if (isSpilledWord(before, after)) return 'none'
  const [last, first] = [before.slice(before.lastIndexOf(' ') + 1), after.split(' ', 1)[0]!]
  if (/(:\/\/|^www\.).*[/._=-]$|^https?:$/.test(last) && !/^\p{Lu}\p{Ll}*$/u.test(first))
    return 'none'
  if (!/\S[-‐–—/]$/.test(last) || /^(and|or)$/.test(first)) return 'space'
  const compound = /[a-z]+-\n[a-z]+/i.exec(`${last}\n${first}`)?.[0].replace('\n', '').toLowerCase()
  if (!compound || compounds.has(compound)) return 'none'
  return unwrap(`${last}\n${first}`).startsWith(last) ? 'none' : 'hyphen'
}
