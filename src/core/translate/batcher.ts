interface Waiting<In, Out> {
  readonly input: In
  readonly resolve: (output: Out) => void
  readonly reject: (error: unknown) => void
}

/**
 * Lets code be written for one sentence and run for thousands: calls that are made together, or
 * while a run is under way, become one run. `run` reports each result as soon as it has it.
 */
export function batched<In, Out>(
  run: (inputs: In[], report: (index: number, output: Out) => void) => Promise<void>,
): (input: In) => Promise<Out> {
  let waiting: Waiting<In, Out>[] = []
  let isRunning = false

  async function drain(): Promise<void> {
    isRunning = true
    do {
      await new Promise((resolve) => setImmediate(resolve))
      const calls = waiting
      waiting = []
      try {
        await run(
          calls.map(({ input }) => input),
          (index, output) => calls[index]!.resolve(output),
        )
      } catch (error) {
        for (const call of calls) call.reject(error)
      }
    } while (waiting.length > 0)
    isRunning = false
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject })
      if (!isRunning) void drain()
    })
}
