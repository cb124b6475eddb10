import type { Word } from './words.ts'

export function isBullet({ text, letters }: Word): boolean {
  if (letters.length > 1) return false
  const { face } = letters[0]!.glyph
  // Word's second-level bullet is a typewriter's o.
  return (
    /^[•◦‣⁃∙·▪■□●○◆◇►▶➢➤✓✔❖§*–—\p{Co}\ufffd-]$/u.test(text) ||
    (text === 'o' && face.family === 'mono')
  )
}

/** `3`, `2.1`, `4.`, `(a)`, `iv)`, `[12]`, `A.1` */
export function isEnumerator(text: string): boolean {
  return /^(([A-Z]\.)?\d{1,3}(\.\d{1,2})*|[([]?(\d{1,3}(\.\d{1,2})*|([a-z])\6?|[ivxl]{1,6})[.)\]])$/i.test(
    text,
  )
}
