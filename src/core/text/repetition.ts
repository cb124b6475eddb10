/** One to six words, four times or more in a row. Doubling, as in `từ từ`, is normal Vietnamese. */
const LOOP =
  /(?<![\p{L}\p{N}])(?!(?<=\d[.,])\d)([\p{L}\p{N}]+(?:[^\p{L}\p{N}]+[\p{L}\p{N}]+){0,5}?)(?:[^\p{L}\p{N}]+\1(?![\p{L}\p{N}])){3,}/giu
const STUTTER = /([^\d\s]{1,4}?)\1{7,}/gu

export function hasLoop(text: string): boolean {
  return text.search(LOOP) >= 0 || text.search(STUTTER) >= 0
}

/** One word three times in a row, which is short of a loop but never good Vietnamese. */
export function hasStammer(text: string): boolean {
  return /(?<!\p{L})(\p{L}+) \1 \1(?!\p{L})/iu.test(text)
}

export function collapseLoops(text: string): string {
  const collapsed = text.replace(STUTTER, '$1').replace(LOOP, '$1')
  return collapsed === text ? text : collapseLoops(collapsed)
}
