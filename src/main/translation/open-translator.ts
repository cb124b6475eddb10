import type { BirpcReturn } from 'birpc'
import { forget } from '../../core/devices/findings.ts'
import type { StartGpuProcess } from '../../core/devices/gpu-service.ts'
import type { DeviceNotice } from '../../core/devices/reasons.ts'
import { deviceReport } from '../../core/devices/report.ts'
import { findModel } from '../../core/models/find-model.ts'
import { convertedModel } from '../../core/models/graph-cache.ts'
import { Translator } from '../../core/translate/translator.ts'
import type { Opening, TranslationEvents } from './service.ts'

/** Opens the model on its device, and keeps main told of the devices from then on. */
export async function openTranslator(
  main: BirpcReturn<TranslationEvents, object>,
  { model: name, device: choice, retry }: Opening,
): Promise<Translator> {
  const model = await convertedModel(findModel(name))
  if (retry) await forget(model)
  const notices: DeviceNotice[] = []
  let translator: Translator | undefined
  let processes = 0

  const report = async (): Promise<void> =>
    main.devices.asEvent(
      await deviceReport({ model, choice, notices, inUse: translator?.model.device }),
    )
  function onNotice(notice: DeviceNotice): void {
    notices.push(notice)
    void main.deviceNotice.asEvent(notice)
    if (translator) void report()
  }
  const startGpuProcess: StartGpuProcess = (environment) => {
    const id = ++processes
    void main.startGpu.asEvent(id, environment)
    return {
      open: (...job) => main.openGpu(id, ...job),
      decode: (...job) => main.decodeOnGpu(id, ...job),
      stop: () => void main.stopGpu.asEvent(id),
    }
  }
  try {
    const devices = { choice, startGpuProcess, onNotice }
    return (translator = await Translator.open({ model: name, devices }))
  } finally {
    void report()
  }
}
