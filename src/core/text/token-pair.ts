/** Two lines' tokens as numbers, equal where the tokens are. */
export interface TokenPair {
  readonly output: number[]
  readonly reference: number[]
  /** Every number is below this. */
  readonly kinds: number
}

export function numberTokens(output: readonly string[], reference: readonly string[]): TokenPair {
  const ids = new Map<string, number>()
  function number(tokens: readonly string[]): number[] {
    const numbers = []
    for (const token of tokens) {
      let id = ids.get(token)
      if (id === undefined) ids.set(token, (id = ids.size))
      numbers.push(id)
    }
    return numbers
  }
  return { output: number(output), reference: number(reference), kinds: ids.size }
}
