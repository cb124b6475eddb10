import { clipboard } from 'electron'
import { limits } from '../core/limits.ts'
import { readClipboardText } from './clipboard/read-clipboard.ts'
import type { Handlers } from './ipc.ts'
import { logError } from './log.ts'
import type { Parts } from './parts.ts'
import type { Progress } from './translation/service.ts'

type TypingHandlers = Pick<Handlers, 'translateTyped' | 'notePaste' | 'recognise' | 'copy'>

export function typingHandlers({ supervisor, recorder, main }: Parts): TypingHandlers {
  let latest = new AbortController()
  let pasteChecked = Promise.resolve()

  return {
    /** Each call cancels the one before it. */
    async translateTyped(source, { burst, edited }) {
      latest.abort()
      const { signal } = (latest = new AbortController())
      if (source.length > limits.clipboardCharacters) return { failure: { code: 'too-long' } }
      await pasteChecked
      recorder.noteTyping(burst, source)
      const onProgress = ({ share }: Progress): void => {
        if (!signal.aborted) main.send('typedProgress', share)
      }
      const outcome = await supervisor.text(source, { signal, onProgress })
      if (outcome.value && edited && source.trim())
        recorder.addTyped({ burst, source, translation: outcome.value.text })
      return outcome
    },

    notePaste(burst) {
      pasteChecked = readClipboardText().then(({ text, concealed }) => {
        if (concealed) recorder.conceal(text)
        recorder.noteTyping(burst, text)
      }, logError)
    },

    recognise: (picture) => supervisor.recognise(picture),
    copy: (text) => clipboard.writeText(text),
  }
}
