/** Rising page numbers, with runs joined: `2, 5–9`. */
export function pageList(pages: readonly number[]): string {
  const firsts = pages.filter((page, i) => pages[i - 1] !== page - 1)
  const lasts = pages.filter((page, i) => pages[i + 1] !== page + 1)
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(', ')
}
