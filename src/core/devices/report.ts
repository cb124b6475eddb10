import { cpus } from 'node:os'
import { type DeviceName, gpuNames } from '../engine/device.ts'
import { runtimeVersion } from '../engine/runtime.ts'
import type { ConvertedModel } from '../models/converted-model.ts'
import type { DeviceChoice } from './choice.ts'
import { isQuickOnCpu, recall } from './findings.ts'
import { findGpus, type Gpu } from './gpus.ts'
import { obstacleTo } from './obstacles.ts'
import type { DeviceNotice, Reason } from './reasons.ts'

export interface DeviceStatus {
  readonly name: DeviceName
  /** Why it is not in use. The one in use has none. */
  readonly reason?: Reason
  /** What the trial's sentences took. */
  readonly milliseconds?: number
}

export interface DeviceReport {
  readonly inUse?: DeviceName
  readonly devices: readonly DeviceStatus[]
  readonly processor: string
  readonly gpus: readonly Gpu[]
  readonly versions: { readonly onnxRuntime: string; readonly node: string }
}

export interface Situation {
  readonly model: ConvertedModel
  readonly choice: DeviceChoice
  /** Missing if the model could not be opened. */
  readonly inUse?: DeviceName
  /** All since it was opened. */
  readonly notices: readonly DeviceNotice[]
}

/** What `dich doctor` and Settings show. It runs no model. */
export async function deviceReport({
  model,
  choice,
  inUse,
  notices,
}: Situation): Promise<DeviceReport> {
  const gpus = await findGpus()
  const findings = recall(model, gpus)

  async function whyNot(name: DeviceName): Promise<Reason | undefined> {
    if (name === inUse) return undefined
    const obstacle = name !== 'cpu' && (await obstacleTo(name, gpus, name === choice))
    if (obstacle) return obstacle
    const latest = notices.findLast(({ device }) => device === name)
    const fault = latest && 'reason' in latest ? latest.reason : findings[name]?.fault
    if (fault) return fault
    if (choice !== 'auto') return { code: name === choice ? 'failed' : 'not-chosen' }
    return { code: isQuickOnCpu(findings) ? 'not-needed' : 'slower' }
  }
  const devices = await Promise.all(
    (['cpu', ...gpuNames] as const).map(async (name) => ({
      name,
      reason: await whyNot(name),
      milliseconds: findings[name]?.milliseconds,
    })),
  )
  const processor = `${cpus().length} × ${cpus()[0]?.model.trim() ?? process.arch}`
  const versions = { onnxRuntime: runtimeVersion, node: process.versions.node }
  return { inUse, devices, processor, gpus, versions }
}
