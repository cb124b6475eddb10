import { child, children, textOf } from '../../../xml-tree.ts'
import { type CellTexts, cellTexts } from '../../cells/cell-texts.ts'
import { defineName, emptyWorkbook } from '../../cells/workbook.ts'
import { mapRewrite, translateContent } from '../../label.ts'
import { contentOf, type Part } from '../../part.ts'
import { withChildren } from '../../properties.ts'
import type { Package } from '../relationships.ts'
import { textIn, translateString } from './cell-strings.ts'
import { findCopies, updateCopy } from './copies.ts'
import { encodeCellText } from './escapes.ts'
import { translateNotes } from './notes.ts'
import { cellReader, type SheetCells } from './read-cells.ts'
import { fontChanges } from './rich-text.ts'
import { readRules, readTable } from './rules.ts'

/** Everything but drawings. All formulas are read first, to learn which texts they depend on. */
export async function readWorkbook(
  file: Package,
  main: Part,
): Promise<{ texts: CellTexts; sheets: Part[] }> {
  const workbook = emptyWorkbook()
  const [shared] = await file.related(main, 'sharedStrings')
  const sharedStrings = children(shared?.root, 'x:si')
  const sharedTexts = sharedStrings.map(textIn)
  const textsByStyle = new Map<number, Set<string>>()
  const targets = new Map(
    (await file.relationships(main.name)).map(({ id, target }) => [id, target]),
  )

  const sheets = new Map<Part, SheetCells>()
  const others = new Set(
    await file.related(main, 'pivotCacheDefinition', 'slicerCache', 'timelineCache'),
  )
  for (const { attributes } of children(child(main.root, 'x:sheets'))) {
    const { name = '', 'r:id': id = '' } = attributes
    const target = targets.get(id)
    if (!target || !file.claim(target)) continue
    const cells = cellReader(workbook, name, sharedTexts, textsByStyle)
    const sheet = await file.open(target, cells.keep)
    sheets.set(sheet, cells)
    readRules(workbook, sheet, name)
    for (const table of await file.related(sheet, 'table')) readTable(workbook, table, name)
    for (const part of await file.related(
      sheet,
      'table',
      'pivotTable',
      'comments',
      'threadedComment',
    ))
      others.add(part)
  }
  for (const part of others)
    for (const records of await file.related(part, 'pivotCacheRecords')) others.add(records)
  for (const name of children(child(main.root, 'x:definedNames'))) {
    defineName(workbook, name.attributes.name ?? '', textOf(name))
  }
  const parts = [...sheets.keys(), ...others]
  const copies = parts.flatMap((part) => findCopies(workbook, part))

  const texts = cellTexts(workbook)
  if (shared) for (const holder of sharedStrings) translateString(shared, holder, texts)
  for (const [sheet, { strings, results }] of sheets) {
    for (const holder of strings) translateString(sheet, holder, texts)
    for (const result of results) {
      const text = textIn(result)
      if (result.name === 'x:v')
        translateContent(
          sheet,
          result,
          mapRewrite((job) => texts.wording(text, job), encodeCellText),
        )
    }
  }
  for (const copy of copies) updateCopy(copy, texts)
  parts.forEach(translateNotes)

  const [styles] = await file.related(main, 'styles')
  if (styles) coverLetters(styles, textsByStyle, texts)
  const settings = child(main.root, 'x:calcPr')
  if (settings && [...sheets.values()].some(({ results }) => results.length > 0)) {
    // Results that are built from translated text can only be put right by calculating them.
    main.patchAttribute(settings, 'fullCalcOnLoad', (job) => (texts.changed(job) ? '1' : undefined))
  }
  return { texts, sheets: [...sheets.keys()] }
}

/** A cell has no font of its own, so this is the one case in which a style sheet is changed. */
function coverLetters(
  styles: Part,
  textsByStyle: Map<number, Set<string>>,
  texts: CellTexts,
): void {
  const formats = children(child(styles.root, 'x:cellXfs'))
  children(child(styles.root, 'x:fonts')).forEach((font, id) => {
    const changes = fontChanges(font, 'name', child(font, 'x:name')?.attributes.val)
    if (Object.keys(changes).length === 0) return
    const shown = [...textsByStyle].flatMap(([style, all]) =>
      Number(formats[style]?.attributes.fontId ?? 0) === id ? [...all] : [],
    )
    styles.patch(contentOf(font), (job) =>
      shown.some((text) => texts.wording(text, job))
        ? withChildren(styles, font, [], changes)
        : undefined,
    )
  })
}
