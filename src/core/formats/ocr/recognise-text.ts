import { unitOf } from '../pdf/pdf.ts'
import { readPdf } from '../pdf/read-pdf.ts'
import { pictureAsPage } from '../picture/picture-page.ts'

/** The English in a PNG or JPEG, a paragraph to a line. The text is empty if there is none. */
export async function recogniseText(
  bytes: Uint8Array,
): Promise<{ text: string; doubtful: boolean }> {
  const { stories } = await readPdf(await pictureAsPage(bytes))
  return {
    text: stories.map(({ text }) => text).join('\n\n'),
    doubtful: stories.some((story) => unitOf(story).doubtful),
  }
}
