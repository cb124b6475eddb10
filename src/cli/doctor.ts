import { version } from '../../package.json'
import { forget } from '../core/devices/findings.ts'
import { type DeviceNotice, deviceTitles, explain } from '../core/devices/reasons.ts'
import { deviceReport, type DeviceStatus } from '../core/devices/report.ts'
import { findModel } from '../core/models/find-model.ts'
import { convertedModel } from '../core/models/graph-cache.ts'
import { defaultModel } from '../core/models/model-store.ts'
import { dataFolder } from '../core/paths.ts'
import { TextModel } from '../core/translate/text-model.ts'
import { deviceOptions } from './device-options.ts'
import type { DoctorFlags } from './flags.ts'
import { withProgress } from './progress.ts'

function statusLine({ name, reason, milliseconds }: DeviceStatus): [string, string] {
  const state = reason ? `Not used: ${explain(reason)}` : 'In use.'
  return [deviceTitles[name], milliseconds ? `${state} Its trial took ${milliseconds} ms.` : state]
}

/** Opens the model as `translate` would, and tells what came of it. */
export async function doctor({
  model: name = defaultModel(),
  retry,
  getCuda,
  json,
}: DoctorFlags): Promise<void> {
  const model = await convertedModel(findModel(name))
  if (getCuda) {
    const download = await import('../core/devices/get-cuda.ts')
    await withProgress('downloading CUDA support', (onBytes) => download.getCuda({ onBytes }))
  }
  if (retry) await forget(model)
  const notices: DeviceNotice[] = []
  const usual = deviceOptions('auto')
  const onNotice = (notice: DeviceNotice): void => {
    notices.push(notice)
    if (notice.event === 'trying') usual.onNotice(notice)
  }
  const opened = await TextModel.open({ model: name, devices: { ...usual, onNotice } })
  await opened.close()
  const report = await deviceReport({ model, choice: 'auto', inUse: opened.device, notices })

  const { versions, processor, gpus, devices } = report
  const facts: [string, string][] = [
    ['Dịch', `${version}, with ONNX Runtime ${versions.onnxRuntime} and Node ${versions.node}`],
    ['System', `${process.platform} ${process.arch}, ${processor}`],
    ['GPU', gpus.map((gpu) => `${gpu.name}, driver ${gpu.driver}`).join('; ') || 'none found'],
    ['Data', dataFolder()],
    ['Model', name],
  ]
  const table = (rows: [string, string][]): string =>
    rows.map(([label, text]) => label.padEnd(10) + text).join('\n')
  console.log(
    json
      ? JSON.stringify({ version, model: name, ...report })
      : `${table(facts)}\n\n${table(devices.map(statusLine))}`,
  )
}
