// What a long clipboard costs, by the hotkey and pasted into the window. Needs Node 22 or newer:
// npx electron-vite build && xvfb-run -a -s -noreset npx tsx bench/clipboard.ts
import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { limits } from '../src/core/limits.ts'
import { launch, makeHome, pageOf } from '../test/desktop/launch.ts'
import { cpuMilliseconds, peakMegabytes } from './process-tree.ts'

const sentence = 'The river is rising, and the road to the north is closed. '
const lengths = [0.98, 1.02, 50, 500].map((share) => share * limits.clipboardCharacters)

for (const length of lengths) {
  const input = Buffer.alloc(length, sentence)
  for (const keys of ['ctrl+alt+q', 'ctrl+v']) {
    spawnSync('xclip', ['-selection', 'clipboard'], { input, stdio: ['pipe', 'ignore', 'ignore'] })
    const home = makeHome()
    const { app, page } = await launch(home)
    const popup = await pageOf(app, 'popup.html')
    const shown = keys === 'ctrl+v' ? page : popup
    await sleep(3000)

    const root = app.process()
    const [cpu, memory, pressed] = [cpuMilliseconds(root), peakMegabytes(root), Date.now()]
    spawnSync('xdotool', ['key', keys])
    const refusal = shown.getByText('That is over')
    await refusal.or(shown.getByTestId('translation')).waitFor({ timeout: 120_000 })
    const cost = [
      `${Date.now() - pressed} ms by the clock`,
      `${cpuMilliseconds(root) - cpu} ms of CPU`,
      `${(peakMegabytes(root) - memory).toFixed(0)} MB more at the peak`,
    ]
    const ending = (await refusal.isVisible()) ? 'refused' : 'translated'
    console.log(`${length} characters, ${keys}: ${ending}, ${cost.join(', ')}`)
    await app.close()
    rmSync(home, { recursive: true })
  }
}
