import type { TokenPair } from '../../text/token-pair.ts'

// Python's idea of white space, which sacreBLEU's results depend on. `\s` is not the same.
// eslint-disable-next-line no-control-regex
const TOKEN = /[^\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g

export function splitAtSpace(line: string): string[] {
  return line.match(TOKEN) ?? []
}

function codePoints(text: string): number[] {
  const points = []
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i)!
    points.push(point)
    if (point > 0xffff) i++
  }
  return points
}

/** Characters are code points, as in Python, and are their own numbers. */
export function characters(output: string, reference: string): TokenPair {
  return { output: codePoints(output), reference: codePoints(reference), kinds: 0x110000 }
}
