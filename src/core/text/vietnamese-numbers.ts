/** English, Vietnamese and value, from the largest down. */
export const SCALES = [
  ['trillion', 'nghìn tỷ', 1e12],
  ['billion', 'tỷ', 1e9],
  ['million', 'triệu', 1e6],
  ['thousand', 'nghìn', 1e3],
] as const

const DIGITS = 'không một hai ba bốn năm sáu bảy tám chín'.split(' ')

/** A group of three digits. Only a number's first group may leave out its hundreds. */
function groupWords(group: number, isFirst: boolean): string {
  const [hundreds, tens, ones] = [Math.floor(group / 100), Math.floor(group / 10) % 10, group % 10]
  const words = hundreds > 0 || !isFirst ? [DIGITS[hundreds], 'trăm'] : []
  if (tens > 0) words.push(tens === 1 ? 'mười' : `${DIGITS[tens]!} mươi`)
  else if (ones > 0 && words.length > 0) words.push('lẻ')
  if (ones > 0)
    words.push(ones === 5 && tens > 0 ? 'lăm' : ones === 1 && tens > 1 ? 'mốt' : DIGITS[ones])
  return words.join(' ')
}

/** A whole number above zero, as it is written out on an invoice. */
export function inVietnameseWords(value: number, isFirst = true): string {
  const [, name, size] = SCALES.slice(1).find(([, , size]) => value >= size) ?? []
  if (!size) return groupWords(value, isFirst)
  const rest = value % size > 0 ? ` ${inVietnameseWords(value % size, false)}` : ''
  return `${inVietnameseWords(Math.floor(value / size), isFirst)} ${name}${rest}`
}
