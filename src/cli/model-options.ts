import { InvalidArgumentError, Option } from 'commander'
import { deviceChoices } from '../core/devices/choice.ts'
import type { Translator } from '../core/translate/translator.ts'
import type { ModelFlags } from './flags.ts'

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`)
  }
}

export const beamOption = (): Option =>
  new Option('--beam <n>', 'hypotheses kept while searching; 1 is greedy (default: 5)').argParser(
    wholeNumber(64),
  )

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'processor threads (default: all)').argParser(wholeNumber(256))

export const deviceOption = (): Option =>
  new Option('--device <name>', 'what runs the model (default: auto)').choices(deviceChoices)

/** The engine is loaded only now, so that a wrong call or `--help` is answered at once. */
export async function withTranslator<T>(
  { model, threads, device = 'auto' }: ModelFlags,
  use: (translator: Translator) => Promise<T>,
): Promise<T> {
  const { Translator } = await import('../core/translate/translator.ts')
  const { deviceOptions } = await import('./device-options.ts')
  const translator = await Translator.open({ model, threads, devices: deviceOptions(device) })
  try {
    return await use(translator)
  } finally {
    await translator.close()
  }
}
