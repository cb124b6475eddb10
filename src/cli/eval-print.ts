import type { Evaluation } from '../core/eval/evaluation.ts'
import { byMetric } from '../core/eval/metrics/metrics.ts'
import { type Column, signatures, summarise } from '../core/eval/summary.ts'

function tableLines(columns: readonly Column[]): string[] {
  const padded = columns.map(({ heading, cells, isNumeric }) => {
    const texts = [heading, ...cells].map((text) => text.normalize('NFC'))
    const width = Math.max(...texts.map(({ length }) => length))
    return texts.map((text) => (isNumeric ? text.padStart(width) : text.padEnd(width)))
  })
  return padded[0]!.map((_, row) => `  ${padded.map((cells) => cells[row]).join('   ')}`.trimEnd())
}

export function asText(evaluation: Evaluation): string {
  const sections = summarise(evaluation).map(({ title, columns, notes }) =>
    [title, tableLines(columns).join('\n'), notes.join('\n')].join('\n\n'),
  )
  return [...sections, signatures.join('\n')].join('\n\n')
}

export function asJson({ systems, reference, warnings }: Evaluation): string {
  return JSON.stringify({
    systems: systems.map((system) => ({ ...system, lines: undefined, counts: undefined })),
    lines: reference.lines.length,
    signatures: byMetric(({ signature }) => signature),
    warnings,
  })
}
