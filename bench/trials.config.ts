import { defineConfig } from '@playwright/test'
import tests from '../playwright.config.ts'

/** The desktop trials that take too long, or need too much, to run with the tests. */
export default defineConfig(tests, {
  testDir: '../test/desktop',
  testMatch: '*.trial.ts',
  outputDir: '../test-results',
  timeout: 3_600_000,
})
