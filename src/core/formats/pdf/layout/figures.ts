import { gapY, overlapsX } from '../geometry.ts'
import type { Block } from './blocks.ts'
import type { Line } from './lines.ts'
import { hasProse, isCode } from './word-kind.ts'

const figure = /^[-−+(\p{Sc} ]*\d*([.,]\d+)*( ?± ?[\d.]+)?[ %)*]*$/u

/**
 * The cells of tables that hold a number with a separator, which a Vietnamese would misread if it
 * stayed. A table's rows have labels on their left. A plot's ticks and a heading's number have none.
 */
export function figuresInTables(blocks: readonly Block[]): Set<Block> {
  const cells = blocks.filter(
    ([line, second]) => !second && figure.test(line!.text) && !line!.words[0]!.letters.some(isCode),
  )
  const labels = blocks.flatMap((block) => (block.length < 4 && block.some(hasProse) ? block : []))
  const isLabelled = (cell: Line): boolean =>
    labels.some(
      (label) =>
        label.right < cell.left &&
        !label.leader &&
        Math.abs(label.baseline - cell.baseline) < 0.3 * cell.size,
    )
  const labelled = cells.flat().filter(isLabelled)
  const isInTable = (cell: Line): boolean =>
    labelled.some(
      (other) => other !== cell && gapY(other, cell) < (overlapsX(other, cell) ? 6 * cell.size : 0),
    )
  return new Set(cells.filter(([cell]) => /[.,]\d/.test(cell!.text) && isInTable(cell!)))
}
