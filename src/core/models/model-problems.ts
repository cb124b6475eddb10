import { readFileSync } from 'node:fs'
import type { z } from 'zod'
import { Problem } from '../problem.ts'

export function damaged(path: string, why: string, cause?: unknown): Problem {
  return new Problem('bad-model', `${path} is damaged: ${why}. Get the model again.`, { cause })
}

export function readJson<T>(path: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, '')))
  } catch (cause) {
    throw damaged(path, 'it cannot be read', cause)
  }
}

/** Names come from the hub and from shard indexes, and become paths. */
export function checkFileName(name: string): string {
  if (!/^(?!\.+$)[^/\\:\0]+$/.test(name)) {
    const message = `The model names a file outside its folder, ${JSON.stringify(name)}, so it was refused.`
    throw new Problem('bad-model', message)
  }
  return name
}

/** What the file system refused, as a `Problem`. Any other error is returned as it is. */
export function diskProblem(error: unknown, folder: string): unknown {
  const { code = '', path = folder } = error as NodeJS.ErrnoException
  const options = { cause: error }
  if (['ENOSPC', 'EDQUOT'].includes(code)) {
    const message = `The disk that holds ${folder} is full. Make room, and try again.`
    return new Problem('disk-full', message, options)
  }
  if (['EACCES', 'EPERM', 'EROFS', 'EBUSY', 'ENOTDIR'].includes(code)) {
    const message = `${path} cannot be used (${code}). Check its permissions, and close any program that has it open.`
    return new Problem('unwritable', message, options)
  }
  return error
}
