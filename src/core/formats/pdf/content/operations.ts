import type { Range } from '../../../text/range.ts'

/** A string holds bytes, one character each. A dictionary is its keys and values in turn. */
export type Operand = number | string | { readonly name: string } | Operand[]

/** An operator with its operands, and where they stand in the content stream. */
export interface Operation extends Range {
  readonly operator: string
  readonly operands: readonly Operand[]
}

const token = /[\0\t\n\f\r ]*(%[^\r\n]*|<<|>>|<[^>]*>|\/?[^\0\t\n\f\r ()<>[\]{}/%]+|[^])/y
const escapes: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }
// An inline picture's data has no stated length: it ends at an EI that is followed by plain text.
const pictureEnd = /(?<![!-=?-~])EI(?=\s[\s -~]{8}|(\s[\s -~]*)?$)/g

export function* operations(source: string): Generator<Operation> {
  let operands: Operand[] = []
  const outer: Operand[][] = []
  let [start, at] = [0, 0]
  while (at < source.length) {
    token.lastIndex = at
    const text = token.exec(source)![1]!
    at = token.lastIndex
    const first = text[0]!
    if (/[\d.+-]/.test(first)) operands.push(parseFloat(text) || 0)
    else if (first === '/') operands.push({ name: text.slice(1).replace(/#../g, upperCase) })
    else if (first === '(') {
      const end = literalEnd(source, at)
      operands.push(unescape(source.slice(at, end)))
      at = end + 1
    } else if (first === '[' || text === '<<') {
      outer.push(operands)
      operands = []
    } else if (first === ']' || text === '>>') {
      const inner = operands
      operands = outer.pop() ?? []
      operands.push(inner)
    } else if (first === '<') operands.push(unhex(text))
    else if (text === 'true' || text === 'false' || text === 'null') operands.push({ name: text })
    else if (first !== '%' && outer.length === 0) {
      if (text === 'ID') {
        pictureEnd.lastIndex = at
        at = pictureEnd.test(source) ? pictureEnd.lastIndex : source.length
      }
      yield { operator: text, operands, start, end: at }
      operands = []
      start = at
    }
  }
}

export function nameOf(operand: Operand | undefined): string {
  return typeof operand === 'object' && 'name' in operand ? operand.name : ''
}

export function numbersOf({ operands }: Operation): number[] {
  return operands.filter((operand) => typeof operand === 'number')
}

export function hexString(bytes: string): string {
  return `<${Buffer.from(bytes, 'latin1').toString('hex')}>`
}

/** PDF has no exponents. */
export function decimals(...numbers: readonly number[]): string {
  return numbers.map((number) => Number(number.toFixed(5))).join(' ')
}

/** pdf-lib decodes the escapes in a name only if they are in capitals. */
const upperCase = (escape: string): string => escape.toUpperCase()

function literalEnd(source: string, from: number): number {
  let depth = 1
  for (let at = from; at < source.length; at++) {
    if (source[at] === '\\') at++
    else if (source[at] === '(') depth++
    else if (source[at] === ')' && --depth === 0) return at
  }
  return source.length
}

function unescape(literal: string): string {
  return literal.replace(/\\(?:([0-7]{1,3})|\r\n?|\n|([^]))/g, (_, octal?: string, other = '') =>
    octal
      ? String.fromCharCode(parseInt(octal, 8) & 0xff)
      : (escapes[other as string] ?? String(other)),
  )
}

function unhex(text: string): string {
  // A last digit on its own is followed by a zero; a spare zero is dropped.
  return Buffer.from(text.replace(/[^\da-f]/gi, '') + '0', 'hex').toString('latin1')
}
