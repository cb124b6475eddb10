import { readFileSync } from 'node:fs'
import { readLines } from '../src/core/eval/test-set.ts'

export function linesOf(path: string): string[] {
  return readLines(readFileSync(path))
}
