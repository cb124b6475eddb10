export const bleuBands = [
  { range: 'under 10', from: 0, meaning: 'of no use' },
  { range: '10–19', from: 10, meaning: 'the gist is hard to get' },
  { range: '20–29', from: 20, meaning: 'the gist is clear, with errors' },
  { range: '30–39', from: 30, meaning: 'understandable to good' },
  { range: '40–49', from: 40, meaning: 'high quality' },
  { range: '50–60', from: 50, meaning: 'very high quality' },
  { range: 'over 60', from: 60.1, meaning: 'as close as human translations are to each other' },
] as const

/** Goes by the score as it is shown, to one decimal. */
export function meaningOf(bleu: number): string {
  return bleuBands.findLast(({ from }) => Number(bleu.toFixed(1)) >= from)!.meaning
}
