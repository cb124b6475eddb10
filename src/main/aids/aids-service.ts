import type { Database } from 'better-sqlite3'
import * as memory from '../../core/store/corrections.ts'
import type { DatabaseFile } from '../../core/store/database-file.ts'
import { nearMatches } from '../../core/store/near-matches.ts'
import { tidy, type Pair } from '../../core/store/pair.ts'
import { changeTerms, listTerms } from '../../core/store/terms.ts'
import { termKey } from '../../core/translate/glossary/glossary.ts'
import { bySentence } from '../../core/translate/memory/memory.ts'
import { writeResult } from '../../core/translate/result-file.ts'
import { extensionOf, readSource } from '../../core/translate/source-file.ts'
import type { Outcome } from '../../preload/outcome.ts'
import { outcomeOf } from '../outcome-of.ts'

export interface AidsService {
  listTerms(): Promise<Outcome<Pair[]>>
  changeTerms(remove: readonly Pair[], put: readonly Pair[]): Promise<Outcome<Pair[]>>
  readTerms(path: string): Promise<Outcome<Pair[]>>
  exportTerms(path: string): Promise<Outcome<void>>
  remember(correction: Pair): Promise<Outcome<Pair>>
  forget(english: string): Promise<Outcome<void>>
  forgetAll(): Promise<Outcome<void>>
  searchMemory(query: string): Promise<Outcome<memory.FoundCorrections>>
  nearMatches(english: string): Promise<Outcome<ReturnType<typeof nearMatches>>>
  importMemory(path: string): Promise<Outcome<number>>
  exportMemory(path: string): Promise<Outcome<void>>
}

function tidied({ english, vietnamese }: Pair): Pair {
  return { english: tidy(english), vietnamese: tidy(vietnamese) }
}

/** The glossary and the memory. They are a person's own work, so every failure is told. */
export function aidsService(file: DatabaseFile): AidsService {
  const use = <T>(work: (database: Database) => T): Promise<Outcome<T>> =>
    outcomeOf(() => Promise.resolve(file.use(work)))

  return {
    listTerms: () => use(listTerms),
    changeTerms: (remove, put) =>
      use((database) => changeTerms(database, { remove, put: put.map(tidied) }, termKey)),
    readTerms: (path) =>
      outcomeOf(async () => {
        const { readGlossary } = await import('../../core/translate/glossary/glossary-file.ts')
        return readGlossary(await readSource(path), extensionOf(path))
      }),
    exportTerms: (path) =>
      outcomeOf(async () => {
        const { writeGlossary } = await import('../../core/translate/glossary/glossary-file.ts')
        await writeResult(path, writeGlossary(file.use(listTerms)), true)
      }),

    remember: ({ english, vietnamese }) =>
      use((database) => {
        const correction = { english, vietnamese: tidy(vietnamese) }
        memory.remember(database, [correction])
        return correction
      }),
    forget: (english) => use((database) => memory.forget(database, english)),
    forgetAll: () => use(memory.forgetAll),
    searchMemory: (query) => use((database) => memory.searchCorrections(database, query)),
    nearMatches: (english) => use((database) => nearMatches(database, english)),
    importMemory: (path) =>
      outcomeOf(async () => {
        const { readTmx } = await import('../../core/translate/memory/tmx.ts')
        const corrections = readTmx(await readSource(path)).flatMap(bySentence)
        file.use((database) => memory.remember(database, corrections))
        return corrections.length
      }),
    exportMemory: (path) =>
      outcomeOf(async () => {
        const { writeTmx } = await import('../../core/translate/memory/tmx.ts')
        const lines = file.use((database) => [...writeTmx(memory.allCorrections(database))])
        await writeResult(path, lines.join(''), true)
      }),
  }
}
