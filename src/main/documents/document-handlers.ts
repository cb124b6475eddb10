import { dialog } from 'electron'
import { basename, join } from 'node:path'
import { formats } from '../../core/formats/registry.ts'
import { dataFolder } from '../../core/paths.ts'
import { outcomeOf } from '../outcome-of.ts'
import type { Parts } from '../parts.ts'
import { openResult } from '../shell/open-result.ts'
import { shellWords } from '../shell/shell-words.ts'
import type { Handlers } from '../ipc.ts'
import { DocumentQueue } from './document-queue.ts'
import { SavedJobs } from './saved-jobs.ts'

export type DocumentHandlers = Pick<
  Handlers,
  | 'addDocuments'
  | 'pickDocuments'
  | 'pauseJobs'
  | 'resumeJobs'
  | 'removeJobs'
  | 'replaceResult'
  | 'keepBothResults'
  | 'unlockJob'
  | 'openJob'
>

export function startQueue({ state, supervisor, recorder, main }: Parts): DocumentQueue {
  return new DocumentQueue({
    saved: new SavedJobs(join(dataFolder(), 'jobs')),
    onChange: (change) => main.send('jobs', change),
    async translate(job, control) {
      const { bilingual, beam, separators } = state.current.settings
      const order = { ...job, bilingual, beam, separators }
      const outcome = await supervisor.document(order, control)
      if (outcome.failure) return outcome
      const { output, source, translation, stamp, pairs, pagesWithoutText } = outcome.value
      // Text that was under a password does not go into a file without one.
      const text = order.password ? { source: '', translation: '' } : { source, translation }
      recorder.add({ kind: 'document', name: basename(order.path), output, ...text })
      const { model } = state.current
      return { value: { order, model, output, stamp, pairs, pagesWithoutText, unsaved: false } }
    },
  })
}

export function documentHandlers(parts: Parts, queue: DocumentQueue): DocumentHandlers {
  const { state, main } = parts

  async function addDocuments(paths: string[]): Promise<void> {
    if (paths.length === 0) return
    main.present('navigate', 'documents')
    const { findDocuments } = await import('../../core/translate/find-documents.ts')
    const { value, failure } = await outcomeOf(() => findDocuments(paths))
    if (value?.length) queue.add(value)
    else main.send('documentsRefused', failure ?? { code: 'no-documents' })
  }

  return {
    addDocuments,
    async pickDocuments(place) {
      const name = shellWords[state.current.language].documents
      const { filePaths } = await dialog.showOpenDialog(main.window, {
        properties: [place === 'file' ? 'openFile' : 'openDirectory', 'multiSelections'],
        filters: [{ name, extensions: Object.keys(formats) }],
      })
      await addDocuments(filePaths)
    },
    pauseJobs: (ids) => queue.pause(ids),
    resumeJobs: (ids) => queue.resume(ids),
    removeJobs: (ids) => queue.remove(ids),
    replaceResult: (id) => queue.answer(id, { ifExists: 'replace' }),
    keepBothResults: (id) => queue.answer(id, { ifExists: 'keep-both' }),
    unlockJob: (id, password) => queue.answer(id, { password }),
    openJob: (id, place) => openResult(queue.result(id)?.output, place),
  }
}
