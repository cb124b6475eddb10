import { checkDepth } from '../../size.ts'

/** Operands and operators in a row. Precedence does not matter to what a formula depends on. */
export type Expression = readonly Term[]

export type Term =
  { readonly kind: 'string' | 'reference' | 'operator' | 'number'; readonly text: string } | Call

/** Brackets and arrays are calls with no name. */
export interface Call {
  readonly kind: 'call'
  readonly name: string
  readonly args: readonly Expression[]
}

const name = String.raw`[\p{L}_\\][\p{L}\p{N}_.]*`
const sheet = String.raw`(?:'(?:[^']|'')+'|(?:\[\d+\])?[\p{L}\p{N}_.]+(?::${name})?)!`
const cell = String.raw`\$?[A-Z]{1,3}\$?\d+`
const area = String.raw`${cell}(?::${cell})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+`
const columns = String.raw`\[(?:[^\[\]']|'.|\[(?:[^\]']|'.)*\])*\]`
const token = new RegExp(
  [
    String.raw`"(?<string>(?:[^"]|"")*)"`,
    String.raw`(?<call>${name})?[({]`,
    String.raw`(?<reference>(?:${sheet})?(?:(?:${area})(?![\p{L}\p{N}_.\[])|(?:${name})?${columns}|${name}))`,
    String.raw`(?<number>[\d.]+)`,
    String.raw`(?<operator>[<>=]+|[-+*/^&])`,
    '[,;|)}]',
  ].join('|'),
  'giu',
)

/** Reads Excel's syntax, with either `,` or `;` between arguments. */
export function parseFormula(formula: string): Expression {
  const top: Term[][] = [[]]
  const open = [top]
  for (const { 0: text, groups = {} } of formula.matchAll(token)) {
    const args = open.at(-1)!
    const add = (term: Term): unknown => args.at(-1)!.push(term)
    if (groups.string !== undefined)
      add({ kind: 'string', text: groups.string.replaceAll('""', '"') })
    else if (groups.reference)
      add({ kind: /^(true|false)$/i.test(text) ? 'number' : 'reference', text })
    else if (groups.number) add({ kind: 'number', text })
    else if (groups.operator) add({ kind: 'operator', text })
    else if (/[({]$/.test(text)) {
      const inner: Term[][] = [[]]
      add({ kind: 'call', name: functionName(groups.call ?? ''), args: inner })
      checkDepth(open.push(inner))
    } else if (/[,;|]/.test(text)) args.push([])
    else if (open.length > 1) open.pop()
  }
  return top.flat()
}

/** Files give newer functions a prefix that users never see. */
function functionName(written: string): string {
  return written.toUpperCase().replace(/^(_XL\w+\.|COM\.MICROSOFT\.)+/, '')
}

/** Every reference, at any depth. */
export function referencesIn(expression: Expression): string[] {
  return expression.flatMap((term) => {
    if (term.kind === 'call') return term.args.flatMap(referencesIn)
    return term.kind === 'reference' ? term.text : []
  })
}
