import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { DeviceName } from '../engine/device.ts'
import { runtimeVersion } from '../engine/runtime.ts'
import type { ConvertedModel } from '../models/converted-model.ts'
import { readNote, writeNote } from '../models/model-store.ts'
import { fingerprint, type Gpu } from './gpus.ts'
import type { Reason } from './reasons.ts'

/** A device with neither field gave right results, and was not timed. */
export interface Finding {
  readonly milliseconds?: number
  readonly fault?: Reason
}

export type Findings = Partial<Record<DeviceName, Finding>>

interface Saved {
  readonly machine: string
  readonly findings: Findings
}

/** Beside the model's graphs, so that it goes when they do. */
const pathFor = ({ folder }: ConvertedModel): string => join(folder, 'devices.json')
const machineOf = (gpus: readonly Gpu[]): string => runtimeVersion + fingerprint(gpus)

/** What trials of this model have shown, if the GPUs, drivers and runtime are the same as then. */
export function recall(model: ConvertedModel, gpus?: readonly Gpu[]): Findings {
  const { machine, findings = {} } = (readNote(pathFor(model)) ?? {}) as Partial<Saved>
  return gpus && machine === machineOf(gpus) ? findings : { cpu: findings.cpu }
}

export function remember(
  model: ConvertedModel,
  gpus: readonly Gpu[],
  findings: Findings,
): Promise<void> {
  const saved: Saved = { machine: machineOf(gpus), findings }
  return writeNote(pathFor(model), saved)
}

export function forget(model: ConvertedModel): Promise<void> {
  return rm(pathFor(model), { force: true })
}

/** A GPU takes a second or more to start, which a model this quick on the CPU would seldom win back. */
const QUICK_ENOUGH_MS = 400
/** A GPU must be clearly faster, as the CPU needs no start and no second process. */
const GPU_HANDICAP = 1.25

export function isQuickOnCpu({ cpu }: Findings): boolean {
  return (cpu?.milliseconds ?? Infinity) < QUICK_ENOUGH_MS
}

export function fastest<Name extends DeviceName>(
  findings: Findings,
  gpus: readonly Name[],
): Name | 'cpu' {
  const cost = (name: DeviceName): number =>
    (findings[name]?.milliseconds ?? Infinity) * (name === 'cpu' ? 1 : GPU_HANDICAP)
  return gpus.reduce<Name | 'cpu'>((best, name) => (cost(name) < cost(best) ? name : best), 'cpu')
}
