import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { TextModel } from '../../src/core/translate/text-model.ts'

/** Made by bench/tiny_checkpoints.py. */
export const tiny = (name) => resolve('test/fixtures/checkpoints', name)

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))

export function editJson(path, edit) {
  const value = readJson(path)
  edit(value)
  writeFileSync(path, JSON.stringify(value))
}

let scratch

/** Gives each test of the file an empty data folder. */
export function useEmptyHome() {
  beforeEach(() => {
    scratch = mkdtempSync(join(tmpdir(), 'dich-models-'))
    vi.stubEnv('DICH_HOME', join(scratch, 'home'))
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    rmSync(scratch, { recursive: true })
  })
}

export function copyOf(folder, name = 'copy') {
  cpSync(folder, join(scratch, name), { recursive: true })
  return join(scratch, name)
}

export async function withModel(model, precision, use) {
  const opened = await TextModel.open({ model, precision, threads: 1 })
  try {
    return await use(opened)
  } finally {
    await opened.close()
  }
}

export const largestGap = (a, b) =>
  a.length === b.length ? Math.max(...a.map((value, i) => Math.abs(value - b[i]))) : Infinity

export const problem = (code, message) => ({ code, message: expect.stringMatching(message) })
