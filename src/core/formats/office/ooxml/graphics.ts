import { Problem } from '../../../problem.ts'
import type { CellTexts } from '../cells/cell-texts.ts'
import type { Part } from '../part.ts'
import { readChartLabels } from './drawing/chart.ts'
import { readShapes } from './drawing/shapes.ts'
import type { Theme } from './drawing/theme.ts'
import { openPackage } from './open-package.ts'
import type { Package } from './relationships.ts'
import { readWorkbook } from './sheets/read-workbook.ts'

interface Host {
  readonly theme: Theme
  /** Of the workbook that holds the graphics, if one does. */
  readonly texts?: CellTexts
}

const types = ['drawing', 'chart', 'chartEx', 'chartUserShapes', 'diagramData', 'diagramDrawing']

/** The charts, SmartArt diagrams and sheet drawings that a part refers to. */
export async function readGraphics(file: Package, owner: Part, host: Host): Promise<void> {
  for (const part of await file.related(owner, ...types)) {
    if (!file.claim(part.name)) continue
    readShapes(part, { theme: host.theme, fits: part.root.name === 'dsp:drawing' })
    if (part.root.name.endsWith(':chartSpace')) {
      readChartLabels(part, host.texts ?? (await readChartData(file, part)))
    }
    await readGraphics(file, part, host)
  }
}

/** A chart's own workbook is translated too, or "Edit Data" would bring the English back. */
async function readChartData(file: Package, chart: Part): Promise<CellTexts | undefined> {
  const name = (await file.relationships(chart.name)).find(({ type }) => type === 'package')?.target
  if (!name || !file.claim(name)) return undefined
  const unitsBefore = file.units.length
  try {
    const inner = await openPackage(await file.archive.read(name), file.units)
    const { texts } = await readWorkbook(inner.file, inner.main)
    file.embedded.set(name, inner.file)
    return texts
  } catch (error) {
    // The chart is drawn from its own copy of the labels, so it can do without its workbook.
    if (!(error instanceof Problem)) throw error
    file.units.length = unitsBefore
    return undefined
  }
}
