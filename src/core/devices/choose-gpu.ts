import { devices, type GpuName, gpuNames } from '../engine/device.ts'
import type { Request } from '../engine/request.ts'
import type { ConvertedModel } from '../models/converted-model.ts'
import { removeGraphs } from '../models/graph-cache.ts'
import { Problem } from '../problem.ts'
import { fastest, type Finding, isQuickOnCpu, recall, remember } from './findings.ts'
import { faultOf, GpuLane, type LaneSetup } from './gpu-lane.ts'
import type { GpuService } from './gpu-service.ts'
import { findGpus } from './gpus.ts'
import { obstacleTo } from './obstacles.ts'
import { type DeviceNotice, deviceTitles, explain, type Reason } from './reasons.ts'
import { agrees, timeTrial } from './trial.ts'

export interface Candidate extends LaneSetup {
  /** As converted for the CPU. */
  readonly model: ConvertedModel
  readonly onCpu: GpuService['decode']
  /** The trial's sentences, in the model's tokens. */
  trial(): Promise<Request[]>
  onNotice(notice: DeviceNotice): void
}

/** The lane, open and, if need be, checked against the CPU; or else what went wrong. */
async function start(
  candidate: Candidate,
  name: GpuName,
  check: boolean,
): Promise<GpuLane | Reason> {
  const lane = new GpuLane(candidate, { ...devices[name], provider: name })
  let fault: Reason = { code: 'wrong-output' }
  try {
    await lane.open()
    const { onCpu, rules } = candidate
    if (!check || (await agrees(lane.decode, onCpu, await candidate.trial(), rules.end)))
      return lane
  } catch (error) {
    fault = faultOf(error)
  }
  lane.stop()
  return fault
}

async function tryOut(candidate: Candidate, name: GpuName): Promise<Finding> {
  candidate.onNotice({ event: 'trying', device: name })
  const lane = await start(candidate, name, true)
  if (!(lane instanceof GpuLane)) return { fault: lane }
  try {
    return { milliseconds: await timeTrial(lane.decode, await candidate.trial()) }
  } catch (error) {
    return { fault: faultOf(error) }
  } finally {
    lane.stop()
  }
}

/** The device that the user named. It is checked until it has once been right. */
export async function namedGpu(candidate: Candidate, name: GpuName): Promise<GpuLane> {
  const gpus = await findGpus()
  const findings = recall(candidate.model, gpus)
  const check = !findings[name] || !!findings[name].fault
  const obstacle = await obstacleTo(name, gpus, true)
  const lane = obstacle ?? (await start(candidate, name, check))
  const isOpen = lane instanceof GpuLane
  if (!obstacle && (check || !isOpen))
    await remember(candidate.model, gpus, { ...findings, [name]: isOpen ? {} : { fault: lane } })
  if (!isOpen) throw new Problem('device', `${deviceTitles[name]} cannot be used: ${explain(lane)}`)
  return lane
}

/** The fastest GPU that gives right results, unless the CPU is as good. Each is tried only once. */
export async function bestGpu(candidate: Candidate): Promise<GpuLane | undefined> {
  const { model, checkpoint } = candidate
  if (isQuickOnCpu(recall(model))) return undefined
  const gpus = await findGpus()
  const obstacles = await Promise.all(gpuNames.map((name) => obstacleTo(name, gpus)))
  const possible = gpuNames.filter((_, i) => !obstacles[i])
  if (possible.length === 0) return undefined

  const findings = recall(model, gpus)
  if (!findings.cpu) {
    findings.cpu = { milliseconds: await timeTrial(candidate.onCpu, await candidate.trial()) }
    await remember(model, gpus, findings)
    if (isQuickOnCpu(findings)) return undefined
  }
  const untried = possible.filter(
    (name) => !(findings[name]?.milliseconds ?? findings[name]?.fault),
  )
  for (const device of untried) {
    const { fault } = (findings[device] = await tryOut(candidate, device))
    if (fault) candidate.onNotice({ event: 'passed-over', device, reason: fault })
    await remember(model, gpus, findings)
  }
  const winner = fastest(findings, possible)
  // CUDA and DirectML have the same graphs, but never the same system.
  for (const name of untried) if (name !== winner) await removeGraphs(checkpoint, devices[name])
  if (winner === 'cpu') return undefined

  const lane = await start(candidate, winner, false)
  if (lane instanceof GpuLane) return lane
  candidate.onNotice({ event: 'moved-to-cpu', device: winner, reason: lane })
  return undefined
}
