import { Problem } from '../../problem.ts'
import type { Document, Format, ReadOptions } from '../format.ts'
import type { TextUnit } from '../text-unit.ts'
import { readPdf } from './read-pdf.ts'
import type { Story } from './stories.ts'
import { writePdf } from './write-pdf.ts'

export const pdf = {
  async read(bytes: Uint8Array, options?: ReadOptions): Promise<Document> {
    const reading = await readPdf(bytes, options)
    if (reading.stories.length === 0) {
      throw new Problem(
        'no-text',
        'No text was found. If this is a scan or photograph, try a sharper one.',
      )
    }
    const titles = reading.bookmarks.map(({ title }) => ({ text: title, marks: [] }))
    return {
      units: [...reading.stories.map(unitOf), ...titles],
      pagesWithoutText: reading.pages.flatMap((paragraphs, index) =>
        paragraphs.length ? [] : index + 1,
      ),
      write: (translations, writeOptions) => writePdf(reading, translations, writeOptions),
    }
  },
} satisfies Format

export function unitOf({ text, marks, parts }: Story): TextUnit {
  const doubtful = parts.some(({ scanned }) => scanned.some((word) => word.doubtful))
  return doubtful ? { text, marks, doubtful } : { text, marks }
}
