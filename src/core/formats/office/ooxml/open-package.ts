import { Problem } from '../../../problem.ts'
import { openArchive } from '../../archive.ts'
import type { TextUnit } from '../../text-unit.ts'
import { createDraft } from '../draft.ts'
import type { Part } from '../part.ts'
import { prefixes } from './namespaces.ts'
import { type Package, toPackage } from './relationships.ts'

export async function openPackage(
  bytes: Uint8Array,
  units?: TextUnit[],
): Promise<{ file: Package; main: Part }> {
  const file = toPackage(createDraft(await openArchive(bytes), prefixes, units))
  const main = (await file.relationships('')).find(({ type }) => type === 'officeDocument')?.target
  if (!main) {
    throw new Problem('damaged', 'Its main part is missing. Open it in Office and save it again.')
  }
  if (main.endsWith('.bin')) {
    throw new Problem(
      'unsupported',
      'It is a binary workbook. Open it in Excel and save it as .xlsx.',
    )
  }
  return { file, main: await file.open(main) }
}
