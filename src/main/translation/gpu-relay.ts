import type { GpuService } from '../../core/devices/gpu-service.ts'
import { ChildProcess } from '../child-process.ts'
import type { GpuRequests } from './service.ts'

/**
 * Only main can start a utility process, and with the runAsNode fuse off there is no other kind.
 * So it starts the translation process's GPU processes, and passes their batches on.
 */
export class GpuRelay {
  readonly #children = new Map<number, ChildProcess<GpuService, object>>()

  readonly requests: GpuRequests = {
    startGpu: (id, environment) =>
      void this.#children.set(id, new ChildProcess('gpu', {}, environment)),
    openGpu: (id, ...job) => this.#children.get(id)!.remote.open(...job),
    decodeOnGpu: (id, ...job) => this.#children.get(id)!.remote.decode(...job),
    stopGpu: (id) => this.#children.get(id)!.stop(),
  }

  get isBusy(): boolean {
    return [...this.#children.values()].some(({ ended }) => !ended)
  }

  stop(): void {
    for (const child of this.#children.values()) child.stop()
  }
}
