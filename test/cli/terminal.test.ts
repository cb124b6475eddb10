import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { crates, pdfOf } from '../desktop/samples.ts'
import { workplace } from './dich.ts'

beforeEach(({ skip }) => skip(process.platform !== 'linux', 'needs util-linux’s script'))

/** All that a real terminal is sent, when each answer is typed as soon as its cue is shown. */
async function onTerminal({ folder }, file, cue, answers) {
  const command = `stty cols 80; "${process.execPath}" "${resolve('out/cli/dich.cjs')}" translate ${file}`
  const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd: folder })
  let shown = ''
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    shown += text
    if (text.includes(cue) && answers.length > 0) terminal.stdin.write(answers.shift())
  })
  await once(terminal, 'close')
  return shown
}

test('asks for a password until it is right, and never shows it', async () => {
  const place = workplace({ 'a.pdf': await pdfOf('The port is open.', 'sesame') })
  const shown = await onTerminal(place, 'a.pdf', 'Password', ['barley\r', 'sesame\r'])
  expect(shown).toContain('a.pdf → a.vi.pdf')
  expect(shown).not.toMatch(/barley|sesame/)
})

test('Ctrl+C under the progress bar leaves no result, and no terminal mode changed', async () => {
  const place = workplace({ 'a.txt': crates(20_000).join('\n\n') })
  const shown = await onTerminal(place, 'a.txt', '%', ['\x03'])
  expect(shown).toMatch(/░+ \d+% .* a\.txt/)
  expect(shown).not.toContain('\x1b[?')
  expect(place.list()).toEqual(['a.txt'])
})
