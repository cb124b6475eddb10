import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../src/core/paths.ts'
import { preparePython } from './python.ts'

/** The folder of a checkpoint of NLLB's size with random weights, which is made at its first use. */
export function nllbSizeCheckpoint(): string {
  const folder = join(packageRoot, 'node_modules/.cache/nllb-size')
  if (existsSync(join(folder, 'pytorch_model.bin'))) return folder
  preparePython()
  const script = join(import.meta.dirname, 'nllb_size_checkpoint.py')
  execFileSync(process.env.PYTHON!, [script, folder], { stdio: 'inherit' })
  return folder
}
