import { dialog } from 'electron'
import type { Outcome } from '../../preload/outcome.ts'
import type { Handlers } from '../ipc.ts'
import type { Parts } from '../parts.ts'
import { askWhereToSave } from '../shell/ask-where-to-save.ts'
import type { Store } from '../store/start-store.ts'

type AidsHandlers = Pick<Handlers, Extract<keyof Handlers, `${string}${'Terms' | 'Memory'}`>>
type FileWork<T> = (path: string) => Promise<Outcome<T>>

const cancelled = { failure: { code: 'cancelled' } } as const

export function aidsHandlers({ main }: Parts, store: Store): AidsHandlers {
  async function fromFile<T>(extensions: string[], read: FileWork<T>): Promise<Outcome<T>> {
    const { filePaths } = await dialog.showOpenDialog(main.window, {
      properties: ['openFile'],
      filters: [{ name: extensions.join(', ').toUpperCase(), extensions }],
    })
    return filePaths[0] ? read(filePaths[0]) : cancelled
  }

  async function toFile(name: string, type: string, write: FileWork<void>): Promise<Outcome<void>> {
    const filePath = await askWhereToSave(main.window, name, type)
    return filePath ? write(filePath) : cancelled
  }

  return {
    listTerms: () => store.listTerms(),
    changeTerms: (remove, put) => store.changeTerms(remove, put),
    pickTerms: () => fromFile(['csv', 'tsv', 'txt', 'xlsx'], (path) => store.readTerms(path)),
    exportTerms: () => toFile('dich-glossary', 'csv', (path) => store.exportTerms(path)),

    searchMemory: (query) => store.searchMemory(query),
    nearInMemory: (english) => store.nearMatches(english),
    addToMemory: (correction) => store.remember(correction),
    removeFromMemory: (english) => store.forget(english),
    clearMemory: () => store.forgetAll(),
    importMemory: () => fromFile(['tmx'], (path) => store.importMemory(path)),
    exportMemory: () => toFile('dich-memory', 'tmx', (path) => store.exportMemory(path)),
  }
}
