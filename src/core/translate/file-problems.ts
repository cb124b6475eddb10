import { Problem } from '../problem.ts'

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'its name is too long',
}

function causeOf(error: unknown): { code: string; words: string } {
  const { code = '', message } = error as NodeJS.ErrnoException
  return { code, words: CAUSES[code] ?? message }
}

export function cannotRead(error: unknown): never {
  const { code, words } = causeOf(error)
  if (code === 'ENOENT' || code === 'ENOTDIR')
    throw new Problem('missing-file', 'There is no such file.')
  throw new Problem('unreadable', `It cannot be read: ${words}.`, { cause: error })
}

export function alreadyExists(path: string): Problem {
  return new Problem('exists', `${path} already exists.`)
}

export function cannotWrite(path: string): (error: unknown) => never {
  return (error) => {
    const { code, words } = causeOf(error)
    if (code === 'EEXIST') throw alreadyExists(path)
    throw new Problem('unwritable', `${path} cannot be written: ${words}.`, { cause: error })
  }
}
