import { deviceOptions } from '../src/cli/device-options.ts'
import { type Device, type DeviceName, devices } from '../src/core/engine/device.ts'
import { TextModel } from '../src/core/translate/text-model.ts'

/** For `parseArgs`. */
export const deviceFlags = {
  device: { type: 'string', default: 'webgpu' },
  /** JSON that replaces parts of the device's entry in `engine/device.ts`: {"precision":"fp32"} */
  with: { type: 'string', default: '{}' },
} as const

/** As the command line opens it. With {"provider":"cpu"}, the device's graphs run in this process. */
export function openOnDevice(
  model: string,
  flags: { device: string; with: string },
): Promise<TextModel> {
  const name = flags.device as DeviceName
  const device = { ...devices[name], ...(JSON.parse(flags.with) as Partial<Device>) }
  if (device.provider === 'cpu') return TextModel.open({ model, device })
  Object.assign(devices[name], device)
  return TextModel.open({ model, devices: deviceOptions(name) })
}

/** A GPU that was given up has left its work to the CPU, and the figures would be the CPU's. */
export async function closeOnDevice(model: TextModel, openedOn: DeviceName): Promise<void> {
  await model.close()
  if (model.device !== openedOn) throw new Error('The GPU failed, so nothing was measured.')
}
