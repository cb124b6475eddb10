// Installs a large checkpoint, then decodes a full batch inside Electron's utility process.
// DICH_HOME=FOLDER npx tsx bench/large-model.ts CHECKPOINT TEXT_FILE   (it needs a display)
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { listModels, planModel } from '../src/core/library/model-library.ts'
import { formatBytes } from '../src/core/models/byte-size.ts'
import { sizeOf } from '../src/core/models/checkpoint/stored-tensor.ts'
import { convertedModel } from '../src/core/models/graph-cache.ts'
import { findModel } from '../src/core/models/find-model.ts'
import { install } from '../src/core/models/install.ts'

const [checkpoint = '', textFile = ''] = process.argv.slice(2)
if (!process.env.DICH_HOME) throw new Error('Set DICH_HOME to a scratch folder.')

const plan = await planModel(checkpoint)
if (!listModels().some(({ id }) => id === plan.id)) {
  let [phase, since] = ['', process.cpuUsage()]
  const enter = (next: string): void => {
    if (next === phase) return
    const { user, system } = process.cpuUsage(since)
    const peak = formatBytes(process.resourceUsage().maxRSS * 1024)
    if (phase)
      console.log(
        `${phase}: ${((user + system) / 1e6).toFixed(1)} s of CPU; peak memory so far ${peak}`,
      )
    ;[phase, since] = [next, process.cpuUsage()]
  }
  await install(plan, { onProgress: (progress) => enter(progress.phase) })
  enter('done')
}
const { folder } = await convertedModel(findModel(plan.id))
const bytes = readdirSync(folder).reduce((sum, name) => sum + sizeOf(join(folder, name)), 0)
console.log(`graphs, embeddings and tokenizer: ${formatBytes(bytes)}`)

const { build } = await import('vite')
await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['electron', 'onnxruntime-node', 'tokenizers'] },
  build: {
    ssr: 'bench/large-model/electron.ts',
    outDir: 'out/bench',
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
})
const electron = createRequire(import.meta.url)('electron') as string
execFileSync(electron, [resolve('out/bench/electron.cjs'), plan.id, resolve(textFile)], {
  stdio: 'inherit',
})
