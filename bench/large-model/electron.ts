// Electron's main script for `large-model.ts`, which forks itself as the utility process.
import { readFileSync } from 'node:fs'
import { formatBytes } from '../../src/core/models/byte-size.ts'

/** The largest batch that the engine makes. */
const SENTENCES = 32

async function decodeInUtilityProcess(model: string, textFile: string): Promise<void> {
  const { defaultSearch } = await import('../../src/core/engine/request.ts')
  const { TextModel } = await import('../../src/core/translate/text-model.ts')
  const report = (when: string): void => {
    const [now, peak] = [process.memoryUsage.rss(), process.resourceUsage().maxRSS * 1024]
    console.log(
      `utility process, ${when}: ${formatBytes(now)} resident, ${formatBytes(peak)} at most`,
    )
  }
  const opened = await TextModel.open({ model, threads: 1 })
  report('loaded')
  const tokens = await opened.tokenizer.encode(readFileSync(textFile, 'utf8').split('\n'))
  // Random weights never end a sentence, so each of the five beams runs to the length limit.
  const sources = tokens.filter(({ ids }) => ids.length >= 18 && ids.length <= 22)
  for (const count of [1, SENTENCES / 2, SENTENCES]) {
    const prompts = sources.slice(0, count).map((source) => ({ source }))
    await opened.decode(prompts, defaultSearch, () => undefined)
    report(`${prompts.length} decoded at beam ${defaultSearch.beam}`)
  }
  await opened.close()
  process.exit()
}

async function main(): Promise<void> {
  const [model = '', textFile = ''] = process.argv.slice(2)
  if (process.type === 'utility') return decodeInUtilityProcess(model, textFile)
  const { app, utilityProcess } = await import('electron')
  await app.whenReady()
  console.log(`Electron ${process.versions.electron}`)
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1' }
  utilityProcess
    .fork(process.argv[1]!, [model, textFile], { env })
    .on('exit', (code) => app.exit(code))
}

void main()
