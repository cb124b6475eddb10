import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, onTestFinished } from 'vitest'
import { openDatabase } from '../../src/core/store/database.ts'
import { historyMigrations } from '../../src/core/store/history-migrations.ts'

export function skipBelowNode22() {
  beforeEach(({ skip }) => {
    skip(parseInt(process.versions.node) < 22, 'better-sqlite3 13 crashes below Node 22')
  })
}

export function scratchPath(name = 'history.db') {
  const folder = mkdtempSync(join(tmpdir(), 'dich-store-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

export function freshDatabase(migrations = historyMigrations) {
  const database = openDatabase(scratchPath(), migrations)
  onTestFinished(() => void database.close())
  return database
}
