import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../src/core/paths.ts'

/** Unless PYTHON names an interpreter, the packages go into `.venv`. */
export function preparePython(): void {
  if (process.env.PYTHON) return
  const folder = join(packageRoot, '.venv')
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python' : 'bin/python')
  if (!existsSync(folder)) execFileSync('python3', ['-m', 'venv', folder])
  const requirements = join(packageRoot, 'bench/requirements.txt')
  execFileSync(python, ['-m', 'pip', 'install', '-q', '-r', requirements], { stdio: 'inherit' })
  process.env.PYTHON = python
}

/** Passes JSON through a script of this folder. PYTHON names the interpreter. */
export function askPython(script: string, question: object): unknown {
  const answer = execFileSync(
    process.env.PYTHON ?? 'python3',
    [join(import.meta.dirname, script)],
    {
      input: JSON.stringify(question),
      encoding: 'utf8',
      stdio: ['pipe', 'pipe', 'inherit'],
      maxBuffer: Infinity,
    },
  )
  return JSON.parse(answer)
}
