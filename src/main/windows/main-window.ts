import { app, screen, type BrowserWindow } from 'electron'
import type { Events } from '../../preload/contract.ts'
import { send } from '../ipc.ts'
import type { SettingsFile } from '../settings-file.ts'
import type { SharedState } from '../shared-state.ts'
import { createPageWindow } from './page-window.ts'

/** Closing it only hides it while the app keeps running, so that typed text is still there. */
export class MainWindow {
  readonly window: BrowserWindow
  #maximizeOnShow: boolean

  constructor(state: SharedState, file: SettingsFile) {
    const { width, height, maximized } = file.window ?? { width: 1080, height: 680 }
    const room = screen.getPrimaryDisplay().workAreaSize
    this.#maximizeOnShow = maximized ?? false
    this.window = createPageWindow('index.html', {
      width: Math.min(width, room.width),
      height: Math.min(height, room.height),
      minWidth: 560,
      minHeight: 460,
      autoHideMenuBar: true,
    })

    let quitting = false
    app.on('before-quit', () => (quitting = true))
    this.window.on('close', (event) => {
      const { width, height } = this.window.getNormalBounds()
      const maximized = this.#maximizeOnShow || this.window.isMaximized()
      file.save({ window: { width, height, maximized } })
      if (quitting || !state.current.settings.keepRunning) return
      event.preventDefault()
      this.window.hide()
    })
    this.window.on('closed', () => app.quit())
  }

  show(focus = true): void {
    if (this.#maximizeOnShow) this.window.maximize()
    this.#maximizeOnShow = false
    if (this.window.isMinimized()) this.window.restore()
    if (focus) this.window.show()
    else this.window.showInactive()
  }

  send<E extends keyof Events>(event: E, payload: Events[E]): void {
    if (!this.window.isDestroyed()) send(this.window.webContents, event, payload)
  }

  /** Sends an event that the user expects to see answered. */
  present<E extends keyof Events>(event: E, payload: Events[E]): void {
    this.send(event, payload)
    this.show()
  }
}
