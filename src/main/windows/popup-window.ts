import { screen, type BrowserWindow } from 'electron'
import type { PopupState } from '../../preload/state.ts'
import { send } from '../ipc.ts'
import { createPageWindow } from './page-window.ts'
import { keepInside, placePopup } from './place-popup.ts'

const width = 440
const heights = { least: 132, most: 440 }

/** The hotkey's window. It is loaded ahead of time and only ever hidden, so it appears at once. */
export class PopupWindow {
  readonly #window: BrowserWindow
  #state: PopupState | undefined
  #pointer = { x: 0, y: 0 }

  constructor(onHide: () => void) {
    this.#window = createPageWindow('popup.html', {
      width,
      height: heights.least,
      frame: false,
      resizable: false,
      minimizable: false,
      maximizable: false,
      fullscreenable: false,
      skipTaskbar: true,
      alwaysOnTop: true,
      // On macOS a panel takes the keyboard without bringing the main window forward.
      ...(process.platform === 'darwin' && { type: 'panel' }),
    })
    this.#window.on('hide', onHide)
    this.#window.on('blur', () => {
      if (!this.#state?.pinned) this.hide()
    })
    this.#window.on('close', (event) => {
      event.preventDefault()
      this.hide()
    })
  }

  get state(): PopupState | undefined {
    return this.#state
  }

  /** Appears empty and busy: near the pointer or, if it is pinned, where it is. */
  show(): void {
    const pinned = this.#state?.pinned ?? false
    this.#set({ pinned, source: '', doubtful: false })
    this.#pointer = screen.getCursorScreenPoint()
    if (!pinned) this.fit(heights.least)
    this.#window.show()
  }

  update(change: Partial<PopupState>): void {
    if (this.#state) this.#set({ ...this.#state, ...change })
  }

  fit(contentHeight: number): void {
    const size = { width, height: Math.max(heights.least, Math.min(contentHeight, heights.most)) }
    const now = this.#window.getBounds()
    this.#window.setBounds(
      this.#state?.pinned
        ? keepInside({ ...now, ...size }, screen.getDisplayMatching(now).workArea)
        : placePopup(this.#pointer, size, screen.getDisplayNearestPoint(this.#pointer).workArea),
    )
  }

  hide(): void {
    if (!this.#state) return
    this.#set(undefined)
    this.#window.hide()
  }

  destroy(): void {
    this.#state = undefined
    this.#window.destroy()
  }

  #set(state: PopupState | undefined): void {
    this.#state = state
    send(this.#window.webContents, 'popup', state)
  }
}
