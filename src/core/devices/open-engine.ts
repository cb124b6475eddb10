import type { DeviceName } from '../engine/device.ts'
import { Engine } from '../engine/engine.ts'
import type { Request, TokenRules } from '../engine/request.ts'
import type { ConvertedModel } from '../models/converted-model.ts'
import type { DeviceChoice } from './choice.ts'
import { bestGpu, type Candidate, namedGpu } from './choose-gpu.ts'
import { decodeAll, type StartGpuProcess } from './gpu-service.ts'
import { GuardedEngine } from './guarded-engine.ts'
import type { DeviceNotice } from './reasons.ts'
import { TRIAL_SENTENCES } from './trial.ts'

export interface DeviceOptions {
  readonly choice: DeviceChoice
  readonly startGpuProcess: StartGpuProcess
  readonly onNotice: (notice: DeviceNotice) => void
}

export interface EngineOnDevice extends Pick<Engine, 'decode' | 'close'> {
  /** It changes if a GPU fails. */
  readonly device: DeviceName
  readonly expect?: Engine['expect']
}

export interface ModelToRun {
  readonly checkpoint: string
  /** As converted for the CPU. */
  readonly model: ConvertedModel
  readonly rules: TokenRules
  readonly threads: number
  readonly toRequests: (texts: readonly string[]) => Promise<Request[]>
}

/** The model on the chosen device. A GPU that was named and cannot be used is a `Problem`. */
export async function openEngine(
  { checkpoint, model, rules, threads, toRequests }: ModelToRun,
  { choice, startGpuProcess, onNotice }: DeviceOptions,
): Promise<EngineOnDevice> {
  const openCpu = (): Promise<Engine> => Engine.open(model, rules, threads)
  if (choice === 'cpu') return openCpu()
  let cpu: Engine | undefined
  const setup = { checkpoint, rules, startGpuProcess, onNotice, isNamed: choice !== 'auto' }
  const candidate: Candidate = {
    ...setup,
    model,
    onCpu: async (...job) => decodeAll((cpu ??= await openCpu()), ...job),
    trial: () => toRequests(TRIAL_SENTENCES),
  }
  if (choice !== 'auto') {
    const lane = await namedGpu(candidate, choice).finally(() => cpu?.close())
    return new GuardedEngine(lane, { ...setup, openCpu })
  }
  const lane = await bestGpu(candidate)
  if (!lane) return cpu ?? openCpu()
  await cpu?.close()
  return new GuardedEngine(lane, { ...setup, openCpu })
}
