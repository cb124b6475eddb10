import type { Device } from '../engine/device.ts'
import { Engine } from '../engine/engine.ts'
import type { Hypothesis, Request, SearchSettings, TokenRules } from '../engine/request.ts'
import { convertedModel } from '../models/graph-cache.ts'

/** A GPU's driver can crash or hang its process, so it is given one that holds nothing else. */
export interface GpuService {
  open(checkpoint: string, rules: TokenRules, device: Device): Promise<void>
  decode(
    requests: readonly Request[],
    settings: SearchSettings,
    urgent?: boolean,
  ): Promise<Hypothesis[][]>
}

/** Once the process has ended, calls reject with the RPC library's "rpc is closed". */
export interface GpuProcess extends GpuService {
  stop(): void
}

/** The command line and the app each have their own way to start one. */
export type StartGpuProcess = (environment: Record<string, string>) => GpuProcess

export async function decodeAll(
  engine: Pick<Engine, 'decode'>,
  ...[requests, settings, urgent]: Parameters<GpuService['decode']>
): Promise<Hypothesis[][]> {
  const all: Hypothesis[][] = []
  const gather = (indices: number[], results: Hypothesis[][]): void =>
    indices.forEach((index, i) => (all[index] = results[i]!))
  await engine.decode(requests, settings, gather, { urgent })
  return all
}

export function gpuService(): GpuService {
  let engine: Engine
  return {
    async open(checkpoint, rules, device) {
      engine = await Engine.open(await convertedModel(checkpoint, device), rules, 1, device)
    },
    decode: (...job) => decodeAll(engine, ...job),
  }
}
