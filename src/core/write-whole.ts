import { existsSync } from 'node:fs'
import { link, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { draftIn } from './drafts.ts'

/** Writes a file whole or not at all. Unless `replace` is set, an existing one fails with EEXIST. */
export async function writeWhole(
  path: string,
  data: Uint8Array | string | AsyncIterable<Uint8Array | string>,
  { replace, mode }: { replace: boolean; mode?: number },
): Promise<void> {
  const draft = await draftIn(dirname(path))
  try {
    await writeFile(draft, data, { flush: true, mode })
    if (replace) await rename(draft, path)
    // A link never overwrites, but memory sticks and some network drives have none.
    else
      await link(draft, path).catch((error: unknown) =>
        existsSync(path) ? Promise.reject(error as Error) : rename(draft, path),
      )
  } finally {
    await rm(draft, { force: true })
  }
}
