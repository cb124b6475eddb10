import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { findModel } from '../../src/core/models/find-model.ts'
import { convertedModel } from '../../src/core/models/graph-cache.ts'
import { packageRoot } from '../../src/core/paths.ts'
import { askPython, preparePython } from '../python.ts'
import type { Timing } from './timing.ts'

export function askCTranslate2(question: object): Timing {
  return askPython('ctranslate2_side.py', question) as Timing
}

/** Converts the model, once, and returns what every question about it has in common. */
export async function prepareCTranslate2(model: string): Promise<object> {
  preparePython()
  const checkpoint = findModel(model)
  const { stamp, framing } = await convertedModel(checkpoint)
  const converted = join(packageRoot, 'node_modules/.cache/ctranslate2', stamp)
  const { beam, lengthPower } = defaultSearch
  const common = { checkpoint, converted, framing, beam, length_power: lengthPower }
  if (!existsSync(join(converted, 'model.bin')))
    askCTranslate2({ ...common, task: 'convert', lines: [] })
  return common
}

/** Tries each way to use the cores and each batch size once, and returns the fastest. */
export function fastestSettings(question: object, batchSizes: readonly number[]): object {
  const cores = availableParallelism()
  const settings = [
    { translators: cores, threads: 1 },
    { translators: 1, threads: cores },
  ].flatMap((threads) => batchSizes.map((size) => ({ ...threads, batch_tokens: size })))
  const seconds = settings.map((each) => askCTranslate2({ ...question, ...each }).seconds)
  return settings[seconds.indexOf(Math.min(...seconds))]!
}
