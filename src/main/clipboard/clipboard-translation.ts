import { limits } from '../../core/limits.ts'
import type { Outcome } from '../../preload/outcome.ts'
import type { RecognisedText } from '../../preload/state.ts'
import type { Handlers } from '../ipc.ts'
import { logError } from '../log.ts'
import type { Parts } from '../parts.ts'
import { PopupWindow } from '../windows/popup-window.ts'
import { readClipboardPicture, readClipboardText } from './read-clipboard.ts'

type PopupHandlers = Pick<Handlers, Extract<keyof Handlers, `${string}Popup`>>

const rehearsal = 'Anna sent 1,250 letters to London on Monday.'

/** What the hotkey does: translates the clipboard's text or picture into the popup. */
export class ClipboardTranslation {
  readonly #parts: Parts
  #window: PopupWindow | undefined
  #controller = new AbortController()

  readonly handlers: PopupHandlers = {
    fitPopup: (height) => this.#window?.fit(height),
    pinPopup: (pinned) => this.#window?.update({ pinned }),
    closePopup: () => this.#window?.hide(),
    expandPopup: () => {
      const { source, doubtful } = this.#window?.state ?? {}
      this.#window?.hide()
      this.#parts.main.present('openText', { text: source ?? '', doubtful: doubtful ?? false })
    },
  }

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get showing(): boolean {
    return this.#window?.state !== undefined
  }

  /**
   * Does ahead of time what the first press would wait for: loading the popup, compiling the
   * pipeline's code and, on a first start, finding the heads that align words. A press stops it.
   */
  async prepare(): Promise<void> {
    const { supervisor } = this.#parts
    const { signal } = this.#controller
    this.#popup()
    const { value } = await supervisor.text(rehearsal, { signal })
    if (value) await supervisor.linkWords({ english: rehearsal, vietnamese: value.text })
  }

  start(): void {
    this.#controller.abort()
    this.#controller = new AbortController()
    this.#translate(this.#popup(), this.#controller.signal).catch((error: unknown) => {
      logError(error)
      this.#window?.update({ outcome: { failure: { code: 'bug' } } })
    })
  }

  close(): void {
    this.#window?.destroy()
    this.#window = undefined
  }

  #popup(): PopupWindow {
    return (this.#window ??= new PopupWindow(() => this.#controller.abort()))
  }

  async #translate(popup: PopupWindow, signal: AbortSignal): Promise<void> {
    const { supervisor, recorder } = this.#parts
    const update: PopupWindow['update'] = (change) => {
      if (!signal.aborted) popup.update(change)
    }
    popup.show()
    const { value, failure } = await this.#read(signal)
    if (value) update({ source: value.text, doubtful: value.doubtful })
    const outcome = failure ? { failure } : await supervisor.text(value.text, { signal })
    update({ outcome, ...(outcome.value && { source: outcome.value.source }) })
    if (!outcome.value) return
    const { source, text } = outcome.value
    recorder.add({ kind: 'clipboard', source, translation: text })
  }

  async #read(signal: AbortSignal): Promise<Outcome<RecognisedText>> {
    const { text, concealed } = await readClipboardText()
    if (text.length > limits.clipboardCharacters) return { failure: { code: 'too-long' } }
    if (concealed) this.#parts.recorder.conceal(text)
    if (text.trim()) return { value: { text: text.trim(), doubtful: false } }
    const picture = await readClipboardPicture()
    if (!picture) return { failure: { code: 'empty-clipboard' } }
    return this.#parts.supervisor.recognise(picture, { signal })
  }
}
