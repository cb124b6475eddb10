import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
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

  /** In the order of their adding. Sweeps away what belongs to no job, such as a note's draft. */
  load(): SavedJob[] {
    const names = readdirSync(this.#folder)
    const jobs = names.filter((name) => name.endsWith('.json')).flatMap((name) => this.#read(name))
    const kept = new Set(jobs.flatMap(({ id }) => [this.#note(id), this.journal(id)]))
    for (const path of names.map((name) => join(this.#folder, name)))
      if (!kept.has(path)) rmSync(path, { recursive: true })
    return jobs.sort((a, b) => a.id - b.id)
  }

  journal(id: number): string {
    return join(this.#folder, `${id}.journal`)
  }

  save(job: SavedJob): void {
    const path = this.#note(job.id)
    try {
      // Not flushed: a folder may add thousands of jobs, too many to wait for the disk each time.
      writeFileSync(`${path}.draft`, JSON.stringify(job), { mode: 0o600 })
      renameSync(`${path}.draft`, path)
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
