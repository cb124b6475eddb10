import { join } from 'node:path'
import { type ConvertedModel, hasFewRowsStep } from '../../models/converted-model.ts'
import type { Device } from '../device.ts'
import { inTurn } from '../in-turn.ts'
import { type Fetches, openSession, type Session, type Tensors } from '../runtime.ts'
import { packedFeeds } from './packed-feeds.ts'

/** Each holds a copy of the graph's weights. */
const MOST_SHAPES = 3
/** Up to one tile of rows, a tiled product has too few workgroups to fill a GPU. */
const FEW_ROWS = 16

/**
 * DirectML builds an operator for the shapes of its first run, and anew for each run with others.
 * So each shape of batch gets a session, and the one unused for longest makes room.
 */
function sessionForEachShape(open: () => Promise<Session>, first: Session): Session {
  const sessions = new Map<string, Session>()
  let unused: Session | undefined = first

  async function run(feeds: Tensors, fetches?: Fetches): Promise<Tensors> {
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
    return session.run(feeds, fetches)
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
function checkScores({ ranking }: Tensors): void {
  const [values, columns] = [ranking!.data as Float32Array, ranking!.dims[1]!]
  for (let row = 0; row < values.length; row += columns) {
    const scores = values.subarray(row + 1, row + (columns + 1) / 2)
    const sum = scores.reduce((sum, score) => sum + Math.exp(score), 0)
    if (!(sum > 0 && sum < 1.01)) throw new Error('The GPU returned impossible probabilities.')
  }
}

export async function openGpuStep(
  model: ConvertedModel,
  threads: number,
  device: Device,
): Promise<Session> {
  const open = (name = 'step'): Promise<Session> =>
    openSession(join(model.folder, `${name}.onnx`), threads, device)
  const first = await open()
  const usual = device.batch.frameLength ? sessionForEachShape(open, first) : first
  const forFewRows = hasFewRowsStep(model) ? await open('few-rows-step') : undefined
  return {
    async run(feeds, fetches) {
      const session = forFewRows && feeds.embedded!.dims[0]! <= FEW_ROWS ? forFewRows : usual
      const inputs = model.caching === 'resident' ? packedFeeds(feeds) : feeds
      const results = await session.run(inputs, fetches)
      checkScores(results)
      return results
    },
    async release() {
      await Promise.all([usual.release(), forFewRows?.release()])
    },
  }
}
