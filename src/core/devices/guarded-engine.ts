import { planBatches } from '../engine/batching.ts'
import type { DeviceName } from '../engine/device.ts'
import type { DecodeOptions, Engine, OnBatch } from '../engine/engine.ts'
import type { Request, SearchSettings } from '../engine/request.ts'
import { faultOf, GpuLane, type LaneSetup } from './gpu-lane.ts'
import type { DeviceNotice, Reason } from './reasons.ts'

export interface Fallback extends LaneSetup {
  openCpu(): Promise<Engine>
  onNotice(notice: DeviceNotice): void
}

/** Each failure leaves a GPU a quarter of its batch, until it is given up. */
const SHRINK = 4
const MOST_FAILURES = 3

/** Decodes on a GPU. If that fails, the batch is done again: in smaller ones, and then on the CPU. */
export class GuardedEngine {
  device: DeviceName
  private readonly fallback: Fallback
  private lane: Promise<GpuLane | undefined>
  private cpu: Promise<Engine> | undefined
  private failures = 0
  private isClosed = false

  constructor(lane: GpuLane, fallback: Fallback) {
    this.device = lane.device.provider
    this.lane = Promise.resolve(lane)
    this.fallback = fallback
  }

  async decode(
    requests: readonly Request[],
    settings: SearchSettings,
    onBatch: OnBatch,
    options: DecodeOptions = {},
  ): Promise<void> {
    const left = new Set(requests.keys())
    const pick = (indices: number[]): Request[] => indices.map((index) => requests[index]!)
    while (left.size > 0) {
      const current = this.lane
      const lane = await current
      if (this.isClosed) throw new Error('The model has been closed.')
      const indices = [...left]
      const original = (batch: number[]): number[] => batch.map((i) => indices[i]!)
      if (!lane) {
        const cpu = await (this.cpu ??= this.fallback.openCpu())
        return cpu.decode(
          pick(indices),
          settings,
          (batch, results) => onBatch(original(batch), results),
          options,
        )
      }
      for (const batch of planBatches(pick(indices), lane.device.batch).map(original)) {
        options.signal?.throwIfAborted()
        const results = await lane
          .decode(pick(batch), settings, options.urgent)
          .catch((error: unknown) => {
            // Of calls that overlap, the first to fail replaces the lane for all.
            if (this.lane === current) this.lane = this.replace(lane, faultOf(error))
          })
        if (!results) break
        for (const index of batch) left.delete(index)
        await onBatch(batch, results)
      }
    }
  }

  async close(): Promise<void> {
    this.isClosed = true
    const [lane, cpu] = await Promise.all([this.lane, this.cpu])
    lane?.stop()
    await cpu?.close()
  }

  /** A new process also has its memory back, and a new device if the driver was reset. */
  private async replace(failed: GpuLane, reason: Reason): Promise<GpuLane | undefined> {
    failed.stop()
    if (this.isClosed) return undefined
    const { provider: device, batch } = failed.device
    if (++this.failures < MOST_FAILURES) {
      const smaller = {
        ...batch,
        sentences: batch.sentences / SHRINK,
        tokens: batch.tokens / SHRINK,
      }
      const lane = new GpuLane(this.fallback, { ...failed.device, batch: smaller })
      try {
        await lane.open()
        this.fallback.onNotice({ event: 'smaller-batches', device, reason })
        return lane
      } catch {
        lane.stop()
      }
    }
    this.device = 'cpu'
    this.fallback.onNotice({ event: 'moved-to-cpu', device, reason })
    return undefined
  }
}
