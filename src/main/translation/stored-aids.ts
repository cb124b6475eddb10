import type { Database } from 'better-sqlite3'
import { join } from 'node:path'
import { dataFolder } from '../../core/paths.ts'
import { aidsFileName } from '../../core/store/aids-migrations.ts'
import { openReader } from '../../core/store/aids-reader.ts'
import { recaller } from '../../core/store/corrections.ts'
import { listTerms, termsStamp } from '../../core/store/terms.ts'
import { buildGlossary, type Glossary } from '../../core/translate/glossary/glossary.ts'
import type { TranslateOptions } from '../../core/translate/translation.ts'
import { logError } from '../log.ts'

type Aids = Pick<TranslateOptions, 'glossary' | 'memory'>

/** A sentence has the same key in the cache with this as with a glossary that lacks its words. */
const noAids: Aids = { glossary: buildGlossary([]) }
let built: { readonly stamp: string; readonly glossary: Glossary } | undefined

function aidsIn(database: Database): Aids {
  const stamp = termsStamp(database)
  if (built?.stamp !== stamp) built = { stamp, glossary: buildGlossary(listTerms(database)) }
  return { glossary: built.glossary, memory: { get: recaller(database) } }
}

/** Works with the user's glossary and memory as they are now. The memory stays on disk. */
export async function withAids<T>(work: (aids: Aids) => Promise<T>): Promise<T> {
  let database: Database | undefined
  let aids = noAids
  try {
    database = openReader(join(dataFolder(), aidsFileName))
    if (database) aids = aidsIn(database)
  } catch (error) {
    // Translating goes on. The thread that owns the database tells the user what is wrong with it.
    logError(error)
  }
  try {
    return await work(aids)
  } finally {
    database?.close()
  }
}
