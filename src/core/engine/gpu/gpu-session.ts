import type { Device } from '../device.ts'
import { inTurn } from '../in-turn.ts'
import { openSession, type Session, type Tensors } from '../runtime.ts'

/** Each holds a copy of the graph's weights. */
const MOST_SHAPES = 3

/**
 * DirectML builds an operator for the shapes of its first run, and anew for each run with others.
 * So each shape of batch gets a session, and the one unused for longest makes room.
 */
function sessionForEachShape(open: () => Promise<Session>, first: Session): Session {
  const sessions = new Map<string, Session>()
  let unused: Session | undefined = first

  async function run(feeds: Tensors, outputs?: readonly string[]): Promise<Tensors> {
    const shape = JSON.stringify([feeds.sourceMask?.dims, feeds.pastMask?.dims])
    if (!sessions.has(shape) && sessions.size === MOST_SHAPES) {
      const [oldest, session] = [...sessions][0]!
      sessions.delete(oldest)
      await session.release()
    }
    const session = sessions.get(shape) ?? unused ?? (await open())
    unused = undefined
    sessions.delete(shape)
    sessions.set(shape, session)
    return session.run(feeds, outputs)
  }
  return {
    // One at a time, or a run could lose its session to another's.
    run: inTurn(run),
    async release() {
      for (const session of [unused, ...sessions.values()]) await session?.release()
    },
  }
}

/**
 * WebGPU reports a lost device or a refused buffer only to its log, and returns zeros. Those, and
 * the NaN of an overflow, show as probabilities that add up to more than one.
 */
function checkScores({ scores }: Tensors): void {
  const [values, columns] = [scores!.data as Float32Array, scores!.dims[1]!]
  for (let row = 0; row < values.length; row += columns) {
    const sum = values.subarray(row + 1, row + columns).reduce((sum, p) => sum + Math.exp(p), 0)
    if (!(sum > 0 && sum < 1.01)) throw new Error('The GPU returned impossible probabilities.')
  }
}

export async function openGpuStep(
  path: string,
  threads: number,
  device: Device,
  kept: readonly string[],
): Promise<Session> {
  const open = (): Promise<Session> => openSession(path, threads, device, kept)
  const first = await open()
  const session = device.batch.frameLength ? sessionForEachShape(open, first) : first
  return {
    async run(feeds, outputs) {
      const results = await session.run(feeds, outputs)
      checkScores(results)
      return results
    },
    release: () => session.release(),
  }
}
