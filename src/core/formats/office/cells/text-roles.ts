import type { Area } from './area.ts'
import { createGrid } from './cell-grid.ts'
import { parseFormula, referencesIn } from './formula.ts'
import { makesText, type Role, type Use, usesOf } from './formula-uses.ts'
import { areasOf, columnsNamed, type Formula, resolveReference, type Workbook } from './workbook.ts'

/** Spreadsheets compare text without regard to case. */
export function fold(text: string): string {
  return text.toLowerCase()
}

/**
 * What the workbook's formulas need of each text, by its folded form. Roles go by text and not by
 * cell, so that a word reads the same wherever it stands. A text that is `shown` has no entry.
 */
export function textRoles(workbook: Workbook): Map<string, Role> {
  const roles = new Map<string, Role>()
  const note = (text: string, role: Role): void => {
    if (role !== 'shown' && roles.get(fold(text)) !== 'spelled') roles.set(fold(text), role)
  }
  const { cells } = workbook
  const grids = { matched: createGrid(cells), spelled: createGrid(cells) }
  const made = createGrid(
    cells.filter(({ formula }) => formula && makesText(parseFormula(formula.text))),
  )
  const seen = { shown: new Set(), matched: new Set(), spelled: new Set() }
  const pending: [Formula, Role][] = []
  const follow = (formula: Formula, role: Role, key: unknown = formula): void => {
    if (!seen[role].has(key)) pending.push([formula, role])
    seen[role].add(key)
  }

  function reach(area: Area, role: 'matched' | 'spelled'): void {
    for (const { text, formula } of grids[role].take(area)) {
      note(text, role)
      if (formula) follow(formula, role)
    }
  }

  function apply({ kind, text, role, edge }: Use, origin: Area): void {
    if (kind === 'string') {
      // Formulas are never changed, so a cell that one spells out must not be either.
      if (role !== 'shown')
        for (const each of [text, text.replace(/^[<>=]+/, '')]) note(each, 'spelled')
      return
    }
    const { areas, named } = resolveReference(workbook, text, origin)
    for (const formula of named)
      follow({ text: formula, area: origin }, role, origin.sheet + formula)
    if (role === 'shown') return
    for (const area of areas) {
      const bottom = edge === 'row' ? area.top : area.bottom
      reach({ ...area, bottom, right: edge === 'column' ? area.left : area.right }, role)
    }
  }

  for (const { text, role } of workbook.mentions) note(text, role)
  for (const formula of workbook.formulas) follow(formula, formula.role ?? 'shown')
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [{ text, area }, role] = next
    const expression = parseFormula(text)
    const holdsMadeText = (reference: string): boolean =>
      areasOf(workbook, reference, area).some((each) => made.has(each))
    for (const use of usesOf(expression, role, holdsMadeText)) apply(use, area)
    for (const column of referencesIn(expression).flatMap(columnsNamed)) note(column, 'spelled')
  }

  // These can reach any cell at all.
  const texts = [
    ...workbook.formulas.map(({ text }) => text),
    ...[...workbook.names.values()].flat(),
  ]
  if (texts.some((text) => /\b(INDIRECT|OFFSET)\(/i.test(text))) {
    for (const { text } of cells) note(text, 'matched')
  }
  return roles
}
