import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/desktop',
  testMatch: '*.spec.ts',
  // The display has one clipboard and one hotkey.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  reporter: 'list',
})
