import { type Call, type Expression, referencesIn, type Term } from './formula.ts'

/**
 * What a formula does with some text:
 * - `shown`: counts it or passes it on, so any wording will do.
 * - `matched`: compares it whole, so equal texts must stay equal, and different ones different.
 * - `spelled`: depends on its letters, so it must stay as it is.
 */
export type Role = 'shown' | 'matched' | 'spelled'

export interface Use {
  readonly kind: 'string' | 'reference'
  readonly text: string
  readonly role: Role
  /** Only the first column or row of the reference is meant. */
  readonly edge?: 'column' | 'row'
}

const counts =
  /^(SUM|SUMPRODUCT|PRODUCT|AVERAGEA?|M(IN|AX)A?|MEDIAN|LARGE|SMALL|(RANK|STDEV|VAR|PERCENTILE|QUARTILE).*|COUNT(A|BLANK)?|SUBTOTAL|AGGREGATE|ROWS?|COLUMNS?|IS[A-Z]+|LEN|N|AND|OR|NOT|ROUND.*|ABS)$/
const passesOn =
  /^(|IFS?|IFERROR|IFNA|CHOOSE.*|INDEX|OFFSET|TRANSPOSE|FILTER|SORT(BY)?|UNIQUE|[HV]STACK|TAKE|DROP|TO(COL|ROW)|SINGLE|ANCHORARRAY|T|TRIM|UPPER|LOWER|PROPER)$/
const joins = /^(CONCAT|CONCATENATE|TEXTJOIN|REPT)$/
const cuts = /^(LEFT|RIGHT|MID|TEXT|TEXT(BEFORE|AFTER|SPLIT)|SUBSTITUTE|REPLACE|CHAR|REGEX.*)$/

/**
 * Lists the strings and references of a formula whose result has the given role. A function that
 * is not known here may do anything, so its arguments count as `spelled`.
 */
export function usesOf(
  formula: Expression,
  resultRole: Role,
  holdsMadeText: (reference: string) => boolean,
): Use[] {
  const uses: Use[] = []

  /** Text that is cut, joined or given by a pattern only matches its like in English. */
  function matchRole(sides: readonly Expression[]): Role {
    const terms = sides.flat()
    const isMade = sides.some(makesText) || referencesIn(terms).some(holdsMadeText)
    return isMade || terms.some(isPattern) ? 'spelled' : 'matched'
  }

  function visit(expression: Expression = [], outer: Role, edge?: Use['edge']): void {
    let role = outer
    if (expression.some((term) => term.kind === 'operator' && /[<>=]/.test(term.text))) {
      const testsForBlank =
        expression.length === 3 && expression.some((term) => isString(term, /^$/))
      role = testsForBlank ? 'shown' : matchRole([expression])
    } else if (role === 'matched' && makesText(expression)) role = 'spelled'
    for (const term of expression) {
      if (term.kind === 'call') visitCall(term, role)
      else if (term.kind === 'string' || term.kind === 'reference') {
        uses.push({ kind: term.kind, text: term.text, role, edge })
      }
    }
  }

  function visitCall(call: Call, role: Role): void {
    const { name, args } = call
    const groups = matchedArguments(call)
    for (const group of groups) {
      const sides = group.map((index) => args[index] ?? [])
      const sideRole = needsOrder(call) ? 'spelled' : matchRole(sides)
      const edge = ({ VLOOKUP: 'column', HLOOKUP: 'row' } as const)[name]
      sides.forEach((side, index) => visit(side, sideRole, index === 1 ? edge : undefined))
    }
    args.forEach((arg, index) => {
      const isTable = index === 1 && /^[HV]LOOKUP$/.test(name)
      if (!isTable && groups.some((group) => group.includes(index))) return
      const isCaption = (name === 'HYPERLINK' && index === 1) || (name === 'TEXT' && index === 0)
      if (counts.test(name)) visit(arg, 'shown')
      else if (groups.length > 0 || isCaption || passesOn.test(name) || joins.test(name))
        visit(arg, role)
      else visit(arg, 'spelled')
    })
  }

  visit(formula, resultRole)
  return uses
}

/** Whether the result is new text, rather than some cell's whole text. */
export function makesText(expression: Expression): boolean {
  return expression.some((term, index) => {
    // `">=" & A1` only puts a sign before a criterion.
    if (term.kind !== 'call')
      return term.text === '&' && !isString(expression[index - 1], /^[<>=]+$/)
    if (joins.test(term.name) || cuts.test(term.name)) return true
    return passesOn.test(term.name) && term.args.some(makesText)
  })
}

/** Groups of arguments that a function compares with each other. */
function matchedArguments({ name, args }: Call): number[][] {
  const from = (first: number): number[] =>
    args.map((_, index) => index).filter((index) => index >= first && (index - first) % 2 === 0)
  if (/^([HVX]?LOOKUP|X?MATCH|(COUNT|SUM|AVERAGE)IF)$/.test(name)) return [[0, 1]]
  if (/^[A-Z]+IFS$/.test(name)) return from(name === 'COUNTIFS' ? 0 : 1).map((i) => [i, i + 1])
  return name === 'SWITCH' ? [[0, ...from(1).filter((index) => index < args.length - 1)]] : []
}

/** A lookup that is not exact relies on alphabetical order, which translation changes. */
function needsOrder({ name, args }: Call): boolean {
  const isOff = (arg: Expression): boolean =>
    arg.every((term) => /^(0|false)$/i.test(term.kind === 'call' ? term.name : term.text))
  if (name === 'XLOOKUP' || name === 'XMATCH') return !isOff(args[name === 'XMATCH' ? 2 : 4] ?? [])
  if (!/^([HV]?LOOKUP|MATCH)$/.test(name)) return false
  const mode = args[name === 'MATCH' ? 2 : 3]
  return !mode || !isOff(mode)
}

function isPattern(term: Term): boolean {
  return isString(term, /[*?]/) && isString(term, /\p{L}/u)
}

function isString(term: Term | undefined, pattern: RegExp): boolean {
  return term?.kind === 'string' && pattern.test(term.text)
}
