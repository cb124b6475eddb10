import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron'
import { join } from 'node:path'
import { log, logError } from '../log.ts'
import { iconPath } from '../shell/icon.ts'
import { pagesUrl } from './bundled-pages.ts'

/** A hidden window with one of the app's pages, which it can never leave. */
export function createPageWindow(
  file: string,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    icon: iconPath,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a19' : '#f6f5f1',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  const page = window.webContents
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event) => event.preventDefault())
  page.on('render-process-gone', (_, { reason }) => {
    log(`${file}: ${reason}`)
    if (reason === 'crashed' || reason === 'oom') page.reload()
  })
  window.loadURL(pagesUrl + file).catch(logError)
  return window
}
