// The entry of the utility process that holds the model and the formats.
import QuickLRU from 'quick-lru'
import { Problem } from '../../core/problem.ts'
import type { FileOptions } from '../../core/translate/translate-file.ts'
import { translateText } from '../../core/translate/translate-text.ts'
import type { Translator } from '../../core/translate/translator.ts'
import type { Outcome } from '../../preload/outcome.ts'
import { outcomeOf } from '../outcome-of.ts'
import { serveMain } from '../serve-main.ts'
import { openTranslator } from './open-translator.ts'
import type { Progress, TranslationEvents, TranslationService } from './service.ts'
import { withAids } from './stored-aids.ts'
import { strongestLinks, wordings } from './wordings.ts'

const progressInterval = 100

let translator: Translator
const tasks = new Map<number, AbortController>()

/** While the user types, only the sentences that changed miss this. */
const recentSentences = new QuickLRU<string, string>({ maxSize: 2000 })

async function run<T>(
  task: number,
  work: (options: FileOptions) => Promise<T>,
): Promise<Outcome<T>> {
  const controller = new AbortController()
  const { signal } = controller
  let latest: Progress
  let timer: NodeJS.Timeout | undefined
  const report = (progress: Progress): void => {
    latest = progress
    timer ??= setTimeout(() => {
      timer = undefined
      void main.progress.asEvent(task, latest)
    }, progressInterval)
  }
  const options: FileOptions = {
    signal,
    onReading: (share) => report({ phase: 'reading', share }),
    onProgress: (done, total) => report({ phase: 'translating', share: done / total }),
  }
  tasks.set(task, controller)
  const outcome = await outcomeOf(() => withAids((aids) => work({ ...options, ...aids })), signal)
  tasks.delete(task)
  clearTimeout(timer)
  return outcome
}

const service: TranslationService = {
  open: (opening) =>
    outcomeOf(async () => {
      translator = await openTranslator(main, opening)
      return null
    }),

  text: (task, typed, style) =>
    run(task, async (control) => {
      const options = { ...style, ...control, urgent: true, cache: recentSentences }
      const { source, text, ...translation } = await translateText(translator, typed, options)
      const sentences = translation.sentences.map(({ source, target, flags, remembered }) => ({
        source,
        target,
        flags,
        remembered,
      }))
      return { source, text, sentences, flagged: sentences.filter(({ flags }) => flags.length > 0) }
    }),

  wordings: (task, query, style) =>
    run(task, (control) => wordings(translator, query, { ...style, ...control, urgent: true })),

  linkWords: (pair) => outcomeOf(() => strongestLinks(translator, pair)),

  document: (task, order) =>
    run(task, async (control) => {
      const { translateOrder } = await import('./translate-order.ts')
      return translateOrder(translator, order, control)
    }),

  recognise: (task, picture) =>
    run(task, async () => {
      const { recogniseText } = await import('../../core/formats/ocr/recognise-text.ts')
      const recognised = await recogniseText(picture)
      if (!recognised.text.trim()) throw new Problem('no-text', 'No text was found in the picture.')
      return recognised
    }),

  cancel: (task) => tasks.get(task)?.abort(),
}

const main = serveMain<TranslationEvents>(service)
