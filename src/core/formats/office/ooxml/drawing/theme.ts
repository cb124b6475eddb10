import { child } from '../../../xml-tree.ts'
import type { Part } from '../../part.ts'
import type { Package } from '../relationships.ts'

/** The fonts for headings and for body text. */
export interface Theme {
  readonly major: string
  readonly minor: string
}

export async function readTheme(file: Package, owner: Part | undefined): Promise<Theme> {
  const [theme] = owner ? await file.related(owner, 'theme') : []
  const scheme = child(theme?.root, 'a:themeElements', 'a:fontScheme')
  const font = (name: string): string =>
    child(scheme, name, 'a:latin')?.attributes.typeface || 'Calibri'
  return { major: font('a:majorFont'), minor: font('a:minorFont') }
}
