import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { link, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/** Writes a file whole or not at all. Unless `replace` is set, an existing one fails with EEXIST. */
export async function writeWhole(
  path: string,
  data: Uint8Array | string,
  { replace }: { replace: boolean },
): Promise<void> {
  const draft = join(dirname(path), `.dich-${randomUUID()}.tmp`)
  try {
    await writeFile(draft, data, { flush: true })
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
