import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { packageRoot } from '../paths.ts'
import { Problem } from '../problem.ts'

const REQUIRED_FILES = ['config.json', 'model.safetensors', 'tokenizer.json']

/** The checkpoint folder for a model's id, or for a path. */
export function findModel(model: string): string {
  const folder = model === 'builtin' ? join(packageRoot, 'models', model) : resolve(model)
  if (!existsSync(folder)) {
    throw new Problem('missing-model', `There is no model "${model}". Use builtin, or a folder.`)
  }
  const missing = REQUIRED_FILES.filter((name) => !existsSync(join(folder, name)))
  if (missing.length > 0) {
    throw new Problem('bad-model', `${folder} is not a model: it lacks ${missing.join(', ')}.`)
  }
  return folder
}
