import type { Glossary } from '../core/translate/glossary/glossary.ts'
import type { Memory } from '../core/translate/memory/memory.ts'
import { extensionOf, readSource } from '../core/translate/source-file.ts'
import { naming } from './failure.ts'

export interface AidFiles {
  readonly glossary?: string
  readonly memory?: string
}

async function readNamed<T>(
  path: string | undefined,
  read: (bytes: Uint8Array, extension: string) => Promise<T>,
): Promise<T | undefined> {
  if (path === undefined) return undefined
  return naming(path, async () => read(await readSource(path), extensionOf(path)))
}

export async function readAids(
  files: AidFiles,
): Promise<{ glossary: Glossary | undefined; memory: Memory | undefined }> {
  const glossary = await readNamed(files.glossary, async (bytes, extension) => {
    const { readGlossary } = await import('../core/translate/glossary/glossary-file.ts')
    const { buildGlossary } = await import('../core/translate/glossary/glossary.ts')
    return buildGlossary(await readGlossary(bytes, extension))
  })
  const memory = await readNamed(files.memory, async (bytes) => {
    const { readTmx } = await import('../core/translate/memory/tmx.ts')
    const { buildMemory } = await import('../core/translate/memory/memory.ts')
    return buildMemory(readTmx(bytes))
  })
  return { glossary, memory }
}
