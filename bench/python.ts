import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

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
