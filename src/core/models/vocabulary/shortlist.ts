export function chooseShortlist(_pieces: readonly string[], _end: number): number[] | undefined {
  return undefined
}
