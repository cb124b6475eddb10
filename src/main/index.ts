import { app, dialog } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { dataFolder } from '../core/paths.ts'
import { logError } from './log.ts'
import { languageFor } from './settings-handlers.ts'
import { handedOver, laterLaunches } from './shell/launches.ts'
import { shellWords } from './shell/shell-words.ts'
import { start } from './start.ts'
import { registerPageScheme } from './windows/bundled-pages.ts'

async function launch(): Promise<void> {
  const chromiumData = join(dataFolder(), 'chromium')
  mkdirSync(chromiumData, { recursive: true, mode: 0o700 })
  app.setPath('userData', chromiumData)
  if (handedOver()) {
    app.exit()
    return
  }
  const onLaunch = laterLaunches()
  registerPageScheme()
  await app.whenReady()
  onLaunch(start())
}

process.on('uncaughtException', logError)
process.on('unhandledRejection', logError)

launch().catch(async (error: unknown) => {
  logError(error)
  await app.whenReady()
  const words = shellWords[languageFor('system')]
  dialog.showErrorBox(words.cannotStart, `${words.checkFolder}\n${dataFolder()}`)
  app.exit(1)
})
