import { existsSync } from 'node:fs'
import { devices } from '../../src/core/engine/device.ts'
import { defaultSearch } from '../../src/core/engine/request.ts'
import { TextModel } from '../../src/core/translate/text-model.ts'

export const builtInModels = ['builtin', 'lstm']
export const families = ['nllb', 'marian', 'mbart50', 'bart', 't5', 'envit5']

/** A GPU in software, from Debian's chromium-common. It needs libvulkan1. */
export const SWIFTSHADER = '/usr/lib/chromium/vk_swiftshader_icd.json'
export const hasSwiftShader = existsSync(SWIFTSHADER)
process.env.VK_ICD_FILENAMES = SWIFTSHADER

/** A GPU's graphs, batches and caches, with the CPU's kernels. */
export const onCpu = (name) => ({ ...devices[name], provider: 'cpu' })

export async function using(options, use) {
  const model = await TextModel.open({ threads: 1, ...options })
  try {
    return await use(model)
  } finally {
    await model.close()
  }
}

export async function best(model, texts, settings = {}) {
  const prompts = (await model.tokenizer.encode(texts)).map((source) => ({ source }))
  const outputs = []
  await model.decode(
    prompts,
    { ...defaultSearch, ...settings },
    (i, [first]) => (outputs[i] = first),
  )
  return outputs
}
