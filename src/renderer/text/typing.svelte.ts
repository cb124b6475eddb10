import type { Failure } from '../../preload/outcome.ts'
import type { RecognisedText, TextTranslation } from '../../preload/state.ts'
import { app, dich } from '../app.svelte.ts'
import { toast } from '../shell/toast.svelte.ts'

const pauseMilliseconds = 120

/** The text box and its translation. */
class Typing {
  source = $state('')
  /** The source was read from a picture, and may be misread. */
  doubtful = $state(false)
  result: TextTranslation | undefined = $state.raw()
  failure: Failure | undefined = $state.raw()
  activity: 'translating' | 'reading' | undefined = $state()
  /** From 0 to 1, for a text long enough to report it. */
  progress = $state(0)
  /** Settles when the last request for a translation has been answered. */
  answered = Promise.resolve()

  #burst = Date.now()
  /** Text that came from the history or the popup is not recorded again until it is edited. */
  #edited = false
  #latest = 0
  #timer: number | undefined

  /** The whole text is about to be replaced, so what follows is another history entry. */
  beginBurst(): void {
    this.#burst++
    this.doubtful = false
  }

  edit(source: string): void {
    this.source = source
    this.#edited = true
    this.hold()
    if (source.trim()) this.#timer = window.setTimeout(() => this.translate(), pauseMilliseconds)
    else this.open({ text: source, doubtful: false })
  }

  /** An input method is composing, and its half-made letters are not text yet. */
  hold(): void {
    clearTimeout(this.#timer)
  }

  notePaste(): void {
    void dich.ask('notePaste', this.#burst)
  }

  open({ text, doubtful }: RecognisedText, edited = false): void {
    this.beginBurst()
    this.source = text
    this.doubtful = doubtful
    this.#edited = edited
    this.result = undefined
    this.translate()
  }

  async read(picture: Blob): Promise<void> {
    const request = ++this.#latest
    this.activity = 'reading'
    const bytes = new Uint8Array(await picture.arrayBuffer())
    const { value, failure } = await dich.ask('recognise', bytes)
    if (request !== this.#latest) return
    this.activity = undefined
    if (value) this.open(value, true)
    else toast.show(app.words.failures[failure.code])
  }

  /** Main cancels the call before, so an empty box also stops a long translation. */
  translate(): void {
    const request = ++this.#latest
    const blank = !this.source.trim()
    this.hold()
    this.activity = blank ? undefined : 'translating'
    this.failure = undefined
    this.progress = 0
    const origin = { burst: this.#burst, edited: this.#edited }
    const outcome = dich.ask('translateTyped', this.source, origin)
    this.answered = outcome.then(({ value, failure }) => {
      if (request !== this.#latest || blank) return
      this.activity = undefined
      this.result = value
      this.failure = failure
    })
  }
}

export const typing = new Typing()

dich.on('typedProgress', (share) => (typing.progress = share))
dich.on('openText', (text) => typing.open(text))
