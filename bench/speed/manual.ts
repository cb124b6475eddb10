import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { markdown } from '../../src/core/formats/markdown/markdown.ts'
import { packageRoot } from '../../src/core/paths.ts'
import { slice } from '../../src/core/text/range.ts'
import { splitSentences } from '../../src/core/text/sentences.ts'

/** English that every checkout has. */
export async function sentencesOfTheManual(): Promise<string[]> {
  const folder = join(packageRoot, 'docs')
  const pages = readdirSync(folder).filter((name) => /^[\w-]+\.md$/.test(name))
  const documents = await Promise.all(
    pages.map((name) => markdown.read(readFileSync(join(folder, name)))),
  )
  const texts = documents.flatMap(({ units }) => units.map(({ text }) => text))
  const sentences = texts.flatMap((text) => splitSentences(text).map((range) => slice(text, range)))
  return [...new Set(sentences.filter((sentence) => sentence.split(' ').length > 5))]
}
