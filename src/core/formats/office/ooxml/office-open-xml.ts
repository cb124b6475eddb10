import { Problem } from '../../../problem.ts'
import type { Format } from '../../format.ts'
import { toDocument } from '../draft.ts'
import { openPackage } from './open-package.ts'
import { readWorkbook } from './sheets/read-workbook.ts'
import { readPresentation } from './slides/read-presentation.ts'
import { readWordDocument } from './word/read-document.ts'
import { readGraphics } from './graphics.ts'
import { readTheme } from './drawing/theme.ts'

/** Word, PowerPoint and Excel files, with their templates and macro-enabled kinds. */
export const officeOpenXml: Format = {
  async read(bytes) {
    const { file, main } = await openPackage(bytes)
    if (main.root.name === 'w:document') await readWordDocument(file, main)
    else if (main.root.name === 'p:presentation') await readPresentation(file, main)
    else if (main.root.name === 'x:workbook') {
      const { texts, sheets } = await readWorkbook(file, main)
      const theme = await readTheme(file, main)
      for (const sheet of sheets) await readGraphics(file, sheet, { theme, texts })
    } else {
      const message = 'It is not a Word, PowerPoint or Excel file. Save it as one, or as PDF.'
      throw new Problem('unsupported', message)
    }
    return toDocument(file)
  },
}
