import { handOver } from './join-parts.ts'

const sentenceEnd = /(?<!\b(?:Mr|Mrs|Ms|Dr|St|Prof|vs))[.!?…:♪♫\])—–-]["'”’]*$/i

const newTurn = /^([-–—♪♫#[(]|>>|[A-Z][A-Z\d .'#-]{1,24}:(?!\d))/
/** No sentence ends with these. */
const openEnd =
  /(,|\b(a|an|the|of|to|for|from|with|at|by|in|on|into|and|or|but|that|when|if|because|than|as|is|are|was|were|my|your|our|their|Mr\.|Mrs\.|Ms\.|Dr\.))$/

/**
 * Whether a line goes on with the sentence of the line before, from the text of both. `inDoubt`
 * is the answer where the first has no full stop and the second starts with a capital.
 */
export function continues(before: string, after: string, inDoubt: boolean): boolean {
  if (!/\p{L}|\d/u.test(before) || !/\p{L}|\d/u.test(after) || newTurn.test(after)) return false
  if (handOver.test(before)) return /^(\.{3}|…|\p{Ll})/u.test(after)
  if (sentenceEnd.test(before)) return false
  if (openEnd.test(before) || /^["'“‘]?[\p{Ll}\d$]/u.test(after)) return true
  // Captions in capitals give no sign of where a sentence starts.
  return inDoubt || (!/\p{Ll}/u.test(before + after) && /[.!?,]$/.test(after))
}
