// Times searches over 500,000 entries. Needs Node 22 or newer: npx tsx bench/history.ts DATA
import { statSync } from 'node:fs'
import { openDatabase } from '../src/core/store/database.ts'
import { historyMigrations } from '../src/core/store/history-migrations.ts'
import type { Search } from '../src/core/store/history-entry.ts'
import { searchHistory } from '../src/core/store/history.ts'
import { withoutAccents } from '../src/core/text/spelling.ts'
import { entries, percentile, readPairs, sampleHistory, seededRandom } from './sample-history.ts'

const dataFolder = process.argv[2]
if (!dataFolder) throw new Error('usage: tsx bench/history.ts DATA')

const path = sampleHistory(dataFolder)
const database = openDatabase(path, historyMigrations)
const [english, vietnamese] = readPairs(dataFolder)
const random = seededRandom()
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!

/** What the search box holds after each key, while three words in a row are typed. */
function keystrokes(lines: readonly string[], spell = (text: string) => text): Search[] {
  return Array.from({ length: 40 }).flatMap(() => {
    const words = pick(lines).split(' ')
    const start = Math.floor(random() * Math.max(1, words.length - 2))
    const text = spell(words.slice(start, start + 3).join(' '))
    return Array.from(text, (_, index) => ({ query: text.slice(0, index + 1) }))
  })
}

const filters = [{ favourite: true }, { kind: 'document' }, { since: Date.now() - 6e8 }] as const
const groups: Record<string, Search[]> = {
  'one letter': Array.from('abcdefghijklmnopqrstuvwxyzăâđêôơưáở', (query) => ({ query })),
  English: keystrokes(english),
  Vietnamese: keystrokes(vietnamese),
  'without accents': keystrokes(vietnamese, withoutAccents),
  phrase: keystrokes([...english, ...vietnamese], (text) => `"${text}"`),
  filtered: keystrokes([...english, ...vietnamese]).map((s) => ({ ...s, ...pick(filters) })),
}

function time(search: Search): { wall: number; cpu: number } {
  const [started, used] = [performance.now(), process.cpuUsage()]
  searchHistory(database, search)
  const { user, system } = process.cpuUsage(used)
  return { wall: performance.now() - started, cpu: (user + system) / 1000 }
}

const timings = Object.entries(groups).map(([name, all]) => [name, all.map(time)] as const)
const rows = [...timings, ['all', timings.flatMap(([, times]) => times)] as const]
console.log(`${entries} entries in ${Math.round(statSync(path).size / 1e6)} MB; times in ms`)
console.table(
  Object.fromEntries(
    rows.map(([name, times]) => {
      const at = (clock: 'wall' | 'cpu', share: number): number =>
        Number(
          percentile(
            times.map((t) => t[clock]),
            share,
          ).toFixed(1),
        )
      const cpu = { 'CPU p95': at('cpu', 0.95), 'CPU worst': at('cpu', 1) }
      return [name, { searches: times.length, p50: at('wall', 0.5), p95: at('wall', 0.95), ...cpu }]
    }),
  ),
)
