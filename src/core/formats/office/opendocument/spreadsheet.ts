import { children } from '../../xml-tree.ts'
import type { XmlElement } from '../../xml.ts'
import { type CellTexts, cellTexts } from '../cells/cell-texts.ts'
import { emptyWorkbook } from '../cells/workbook.ts'
import { readInline } from '../inline.ts'
import { bilingualSeparator, type Job } from '../job.ts'
import { around, contentOf, sourceOf } from '../part.ts'
import { type Piece, plainText } from '../piece.ts'
import { toFormula } from './open-formula.ts'
import { cellsOf, type PlacedCell, readRules } from './sheet-model.ts'
import { spanFormat } from './span-format.ts'
import type { Context, Place } from './context.ts'
import { piecesOf } from './spans.ts'

interface TextCell {
  readonly element: XmlElement
  readonly text: string
  readonly isResult: boolean
  readonly lines: readonly { place: Place; pieces: Piece[] }[]
}

export function readSpreadsheet(context: Context, body: XmlElement): void {
  const workbook = emptyWorkbook()
  const cells = children(body, 'table:table')
    .flatMap(cellsOf)
    .flatMap((placed) => {
      const { element, area } = placed
      const { 'table:formula': written, 'office:value-type': type = 'string' } = element.attributes
      const formula = written ? { text: toFormula(written), area } : undefined
      if (formula) workbook.formulas.push(formula)
      if (type !== 'string') return []
      const cell = readCell(context, placed)
      workbook.cells.push({ ...area, text: cell.text, formula })
      return cell
    })
  readRules(workbook, context.part.root)
  const texts = cellTexts(workbook)
  for (const cell of cells) if (texts.mayChange(cell.text)) translateCell(context, cell, texts)
}

function readCell(context: Context, { element, style }: PlacedCell): TextCell {
  const isResult = 'table:formula' in element.attributes
  const lines = children(element, 'text:p').map((paragraph) => {
    const cascade = context.styles.ofParagraph(paragraph, style)
    const place = { paragraph, cascade, spans: [], bare: isResult }
    return { place, pieces: piecesOf(context, place) }
  })
  return { element, isResult, lines, text: lines.map(({ pieces }) => plainText(pieces)).join('\n') }
}

/** The cell keeps its type, so no translation can turn it into a formula or a number. */
function translateCell(context: Context, cell: TextCell, texts: CellTexts): void {
  const { part } = context
  const { element, text, isResult, lines } = cell
  const inlines = isResult
    ? []
    : lines.map(({ place, pieces }) => readInline(pieces, spanFormat(context, place), part.units))
  if (!isResult) texts.add(text, inlines)
  if (element.attributes['office:string-value'] === text) {
    part.patchAttribute(element, 'office:string-value', (job) => texts.wording(text, job))
  }

  const paragraphs = lines.map(({ place }) => place.paragraph)
  const filled = lines.find(({ pieces }) => pieces.length > 0)!.place
  const [open, close] = around(filled.paragraph).map((tag) => sourceOf(part, tag)) as [
    string,
    string,
  ]
  const plain = spanFormat(context, filled)
  const newLine = close + open

  function content(wording: string, job: Job): string {
    if (isResult || !texts.isOwn(text, inlines, job)) {
      return wording
        .split('\n')
        .map((line) => plain.write(line, job, ''))
        .join(newLine)
    }
    const translation = inlines.map((inline) => inline.markup(job, job.bilingual)).join(newLine)
    if (!job.bilingual) return translation
    const original = paragraphs.map((each) => part.copy(contentOf(each), job)).join(newLine)
    return original + plain.write(bilingualSeparator, job, text.slice(-1)) + translation
  }

  part.patch({ start: paragraphs[0]!.start, end: paragraphs.at(-1)!.end }, (job) => {
    const wording = texts.wording(text, job)
    return wording === undefined ? undefined : open + content(wording, job) + close
  })
}
