import { stat } from 'node:fs/promises'
import { cannotRead } from './file-problems.ts'

export interface SourceVersion {
  /** No more people may read the result than may read its source. */
  readonly resultMode: number
  /** A source that was moved or deleted has no newer version, and nor has a pipe. */
  isOutdated(): Promise<boolean>
}

export async function sourceVersion(path: string): Promise<SourceVersion> {
  const then = await stat(path).catch(cannotRead)
  return {
    resultMode: (then.mode & 0o066) | 0o600,
    async isOutdated() {
      const now = await stat(path).catch(() => then)
      return then.isFile() && (now.mtimeMs !== then.mtimeMs || now.size !== then.size)
    },
  }
}
