import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { logError } from '../log.ts'

const savedJobSchema = z.object({
  id: z.int(),
  path: z.string(),
  paused: z.boolean(),
  progress: z.number(),
})

export type SavedJob = z.infer<typeof savedJobSchema>

/** The unfinished jobs on disk: for each a note of what to do, and its journal of sentences. */
export class SavedJobs {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
    mkdirSync(folder, { recursive: true })
  }

  /** In the order of their adding. Sweeps away what belongs to no job, such as a torn note. */
  load(): SavedJob[] {
    const names = readdirSync(this.#folder)
    const jobs = names.filter((name) => name.endsWith('.json')).flatMap((name) => this.#read(name))
    const ids = new Set(jobs.map(({ id }) => id))
    for (const id of names.map((name) => parseInt(name))) if (!ids.has(id)) this.remove(id)
    return jobs.sort((a, b) => a.id - b.id)
  }

  journal(id: number): string {
    return join(this.#folder, `${id}.journal`)
  }

  save(job: SavedJob): void {
    try {
      writeFileSync(this.#note(job.id), JSON.stringify(job))
    } catch (error) {
      // The job still runs, though it would not outlive a restart.
      logError(error)
    }
  }

  /** The journal stays, for saving the document again. With no note, the next start sweeps it away. */
  finish(id: number): void {
    rmSync(this.#note(id), { force: true })
  }

  remove(id: number): void {
    for (const path of [this.#note(id), this.journal(id)]) rmSync(path, { force: true })
  }

  #note(id: number): string {
    return join(this.#folder, `${id}.json`)
  }

  #read(name: string): SavedJob[] {
    try {
      return [savedJobSchema.parse(JSON.parse(readFileSync(join(this.#folder, name), 'utf8')))]
    } catch {
      return []
    }
  }
}
