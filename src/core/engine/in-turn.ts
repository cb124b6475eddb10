/** Each call of the result waits until the one before it has settled. */
export function inTurn<Arguments extends unknown[], Result>(
  work: (...given: Arguments) => Promise<Result>,
): (...given: Arguments) => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve()
  return (...given) => {
    const result = previous.then(() => work(...given))
    previous = Promise.allSettled([result])
    return result
  }
}
