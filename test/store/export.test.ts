import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exportHistory } from '../../src/core/store/history-csv.ts'
import { addEntry } from '../../src/core/store/history.ts'
import { freshDatabase, scratchPath, skipBelowNode22 } from './sqlite.ts'

skipBelowNode22()

async function exported(sources, query = '') {
  const database = freshDatabase()
  for (const [id, source] of sources.entries())
    addEntry(database, { id, kind: 'typed', source, translation: 'Sông' })
  const path = scratchPath('history.csv')
  await exportHistory(database, { query }, path)
  return readFileSync(path, 'utf8')
}

test('writes what the search finds, as CSV that Excel opens as UTF-8', async () => {
  expect(await exported(['A "river",\n- wide', 'A lake'], 'river')).toBe(
    '\ufeff"time","kind","favourite","file","english","vietnamese"\r\n' +
      '"1970-01-01T00:00:00.000Z","typed","no",,"A ""river"",\n- wide","Sông"\r\n',
  )
})

test.each(['=1+1', '+SUM(A1)', '-SUM(A1)', '@SUM(A1)'])(
  'no cell starts with %s, whichever separator the spreadsheet expects',
  async (formula) => {
    const csv = await exported([formula, `a;${formula}`, `a\n${formula}`, `a\t${formula}`])
    expect(
      csv
        .split(formula)
        .slice(0, -1)
        .map((before) => before.at(-1)),
    ).toEqual([..."''''"])
  },
)

test('shares a long document out among rows whose cells Excel can hold', async () => {
  const csv = await exported(['😀'.repeat(45_000)])
  const cells = csv.match(/😀+/gu)
  expect(cells.join('')).toHaveLength(90_000)
  expect(Math.max(...cells.map((cell) => cell.length))).toBeLessThan(32_767)
})
