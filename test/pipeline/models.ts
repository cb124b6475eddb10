import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll } from 'vitest'
import { translateText } from '../../src/core/translate/translate-text.ts'
import { Translator } from '../../src/core/translate/translator.ts'

/** A translator for one test file, and shorthands for it. */
export function useTranslator(options = () => ({})) {
  let translator
  beforeAll(async () => (translator = await Translator.open({ threads: 1, ...options() })))
  afterAll(() => translator.close())
  const translate = (text, settings?) => translateText(translator, text, settings)
  return {
    translator: () => translator,
    translate,
    vi: async (text, settings?) => (await translate(text, settings)).text,
  }
}

/** Options for `builtin` with the tensors that match `pattern` zeroed. */
export function brokenModel(pattern) {
  const folder = mkdtempSync(join(tmpdir(), 'dich-broken-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  return () => {
    const model = join(folder, 'model')
    cpSync('models/builtin', model, { recursive: true })
    const bytes = readFileSync(join(model, 'model.safetensors'))
    const start = 8 + bytes.readUInt32LE(0)
    for (const [name, { data_offsets: offsets }] of Object.entries(
      JSON.parse(bytes.toString('utf8', 8, start)),
    )) {
      if (pattern.test(name)) bytes.fill(0, start + offsets[0], start + offsets[1])
    }
    writeFileSync(join(model, 'model.safetensors'), bytes)
    process.env.DICH_HOME = folder
    return { model }
  }
}

export const VIETNAMESE = /[àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ]/i

export const count = (text, part) => text.split(part).length - 1
