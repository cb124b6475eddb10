import { closeSync, openSync, readFileSync, writeSync } from 'node:fs'

/**
 * A job's finished sentences, one JSON line each, written as they finish. A job that is started
 * again with the same journal translates only the rest.
 */
export class SentenceJournal {
  readonly #file: number
  readonly #sentences = new Map<string, string>()

  constructor(path: string) {
    this.#file = openSync(path, 'a+', 0o600)
    for (const line of readFileSync(this.#file, 'utf8').split('\n')) {
      try {
        this.#sentences.set(...(JSON.parse(line) as [string, string]))
      } catch {
        // A crash tore this line. Its sentence is translated again.
      }
    }
  }

  get(key: string): string | undefined {
    return this.#sentences.get(key)
  }

  set(key: string, value: string): void {
    this.#sentences.set(key, value)
    try {
      // The break comes first, so that a line is never joined to a torn one.
      writeSync(this.#file, `\n${JSON.stringify([key, value])}`)
    } catch {
      // This disk is full, but the result may go to another. Only resuming would take longer.
    }
  }

  close(): void {
    closeSync(this.#file)
  }
}
