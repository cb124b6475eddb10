import { basename } from 'node:path'
import { sentenceKey } from '../../core/text/sentence-key.ts'
import type { ReviewedPair } from '../../preload/aids.ts'
import type { DocumentQueue } from '../documents/document-queue.ts'
import type { Handlers } from '../ipc.ts'
import type { Parts } from '../parts.ts'

type ReviewHandlers = Pick<
  Handlers,
  'wordings' | 'linkWords' | 'reviewJob' | 'correctJob' | 'saveJob'
>

export function reviewHandlers({ state, supervisor }: Parts, queue: DocumentQueue): ReviewHandlers {
  const latest = new Map<string, AbortController>()

  return {
    /** Each call cancels the one before it that wanted the same. */
    wordings(query) {
      const controller = new AbortController()
      latest.get(query.want)?.abort()
      latest.set(query.want, controller)
      return supervisor.wordings(query, controller)
    },
    linkWords: (pair) => supervisor.linkWords(pair),

    reviewJob: (id) => queue.result(id)?.pairs ?? [],

    correctJob(id, { english, vietnamese }) {
      const result = queue.result(id)
      const changed = new Map<number, ReviewedPair>()
      if (!result) return []
      const key = sentenceKey(english)
      let { unsaved } = result
      for (const [index, { source, translation }] of result.pairs.entries()) {
        if (sentenceKey(source) !== key) continue
        changed.set(index, { source, translation: vietnamese, flags: [], remembered: true })
        unsaved ||= translation !== vietnamese
      }
      queue.revise(id, { pairs: result.pairs.map((pair, i) => changed.get(i) ?? pair), unsaved })
      return [...changed]
    },

    async saveJob(id, ifExists) {
      const before = queue.result(id)
      if (!before) return { failure: { code: 'cancelled' } }
      const { order, output, stamp, model, pairs } = before
      // Another model would not find its sentences in the journal, and would reword them all.
      const keep =
        model === state.current.model
          ? []
          : pairs.map(({ source, translation }) => ({ english: source, vietnamese: translation }))
      const revision = { output, stamp, keep }
      const { value, failure } = await supervisor.document({ ...order, ifExists, revision }, {})
      if (failure) return { failure }
      const written = { output: value.output, stamp: value.stamp }
      const correctedMeanwhile = queue.result(id)?.pairs !== pairs
      const saved = value.pairs.map((pair, index) => {
        const old = pairs[index]
        const isSame = old?.source === pair.source && old.translation === pair.translation
        return isSame && keep.length > 0 ? old : pair
      })
      queue.revise(id, correctedMeanwhile ? written : { ...written, pairs: saved, unsaved: false })
      return { value: basename(value.output) }
    },
  }
}
