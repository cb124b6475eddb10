import type { Batch } from '../batch.ts'
import { batchSize, roundUp } from '../batching.ts'
import type { Network } from '../network.ts'
import type { Request } from '../request.ts'
import { type Branch, grow } from '../search-tree.ts'
import { EncodedBatch } from '../encoded-batch.ts'

/**
 * A batch whose sentences keep their seats when others finish, so that no cache on a GPU need move.
 * Where shapes must repeat, every seat is there and has a full beam: fillers make up the numbers.
 */
export async function seatedBatch(
  network: Network,
  requests: readonly Request[],
  beam: number,
): Promise<Batch> {
  const limits = network.device.batch
  const { frameLength } = limits
  const length = roundUp(Math.max(...requests.map(({ source }) => source.length)), frameLength ?? 1)
  const isTyped = requests.length === 1 && length === frameLength
  const seats = frameLength && !isTyped ? batchSize(limits, length) : requests.length
  const spare = { source: requests[0]!.source.slice(-1), maxLength: 0 }
  const seated = Array.from({ length: seats }, (_, seat) => requests[seat] ?? spare)
  const batch = await EncodedBatch.encode(network, seated, length)
  const seatOf = requests.map((_, seat) => seat)
  const fillers = (count: number): Branch[] =>
    Array.from({ length: frameLength ? beam - count : 0 }, () => grow(undefined, 0, 0))

  return {
    async step(input) {
      const sentences = seated.map((_, seat) => seatOf.indexOf(seat))
      const beams = sentences.map((sentence) => {
        const live = input.beams[sentence] ?? []
        return [...live, ...fillers(live.length)]
      })
      const forced = sentences.map(
        (sentence) => input.forced[sentence] ?? network.model.framing.end,
      )
      const found = await batch.step({ ...input, beams, forced })
      const rowOf = new Map(beams.flat().map((branch, row) => [branch, row]))
      const rows = input.beams.flat().map((branch) => rowOf.get(branch)!)
      return {
        count: found.count,
        token: (row, rank) => found.token(rows[row]!, rank),
        score: (row, rank) => found.score(rows[row]!, rank),
        forcedScore: (row) => found.forcedScore(rows[row]!),
      }
    },
    remove(sentence) {
      seatOf[sentence] = seatOf.at(-1)!
      seatOf.pop()
    },
    close: () => batch.close(),
  }
}
