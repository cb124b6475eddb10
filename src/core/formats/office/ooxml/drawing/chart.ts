import { ancestor, descendants, textOf } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { CellTexts } from '../../cells/cell-texts.ts'
import { vietnameseFont } from '../../fonts.ts'
import { translateContent } from '../../label.ts'
import type { Part } from '../../part.ts'

/** Names of series and categories. Those that are copies of cells say what the cells will say. */
export function readChartLabels(chart: Part, cells: CellTexts | undefined): void {
  const labels = descendants(chart.root, 'c:v', 'cx:v', 'cx:pt').filter(isLabel)
  for (const label of labels) {
    const text = textOf(label)
    translateContent(
      chart,
      label,
      cells?.knows(text) ? (job) => cells.wording(text, job) : undefined,
    )
  }
  // Labels have no runs, and take their font from the axis or legend.
  chart.finishers.push((xml) =>
    xml.replace(/(?<=<(?:[\w.-]+:)?latin typeface=")[^"+]+/g, (font) => vietnameseFont(font)),
  )
}

function isLabel(value: XmlElement): boolean {
  return !ancestor(value, 'c:numCache', 'c:numLit', 'cx:numDim')
}
