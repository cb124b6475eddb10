import { rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, vietnamese } from './dich.ts'

const SENTENCE = 'The farmers moved their cows to higher ground before the river rose.'

/** Gives the computer a GPU from the next utility process on. Runs in main. */
function pretendGpu({ utilityProcess }, [script, behaviour]) {
  globalThis.realFork ??= utilityProcess.fork.bind(utilityProcess)
  utilityProcess.fork = (entry, args, options) =>
    globalThis.realFork(script, args, {
      ...options,
      env: { ...options.env, PRETEND_GPU: behaviour, PRETEND_ENTRY: entry },
    })
}

test('a GPU is tried, shown and given up with nothing lost', async ({ dich }) => {
  // What the trials find is kept beside the graphs, which the other tests share.
  rmSync(join(dich.home, 'graphs'))
  const page = await dich.start()
  const gpu = (behaviour) =>
    dich.app.evaluate(pretendGpu, [resolve('test/devices/pretend-gpu.cjs'), behaviour])
  const gpuProcesses = () =>
    dich.app.evaluate(({ app }) => app.getAppMetrics().filter(({ name }) => name === 'Dich gpu'))
  const row = (name) => page.getByRole('group', { name, exact: true })
  const shown = page.getByTestId('device')
  const slowly = { timeout: 60_000 }
  await expect(shown).toHaveText('CPU', slowly)

  await dich.go('Settings')
  await gpu('wrong')
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByRole('alert')).toContainText(
    'WebGPU is not used. Its results were wrong',
    slowly,
  )
  await expect(row('CPU')).toContainText('In use')
  await expect(row('CUDA').getByRole('button', { name: 'Download' })).toBeVisible()

  await gpu('sound')
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(row('WebGPU')).toContainText('In use', slowly)
  await expect(page.getByRole('alert')).toBeHidden()
  await dich.go('Text')
  await dich.translate('Good morning.')
  await expect(shown).toHaveText('WebGPU')

  await gpu('crash')
  process.kill((await gpuProcesses()).at(-1).pid, 'SIGKILL')
  await dich.box.fill(SENTENCE)
  await expect(page.getByRole('alert')).toContainText('WebGPU was given up for the CPU', slowly)
  await expect(shown).toHaveText('CPU')
  await expect(dich.translation).toContainText(vietnamese)
  await expect(dich.translation).toContainText(/(\S+ ){8}/)
  await expect.poll(gpuProcesses).toEqual([])
})

test('a device that is chosen and cannot run says so, and another can be chosen', async ({
  dich,
}) => {
  const page = await dich.start({ device: 'cuda' })
  await expect(page.getByRole('alert')).toContainText('CUDA cannot be used')
  await dich.go('Settings')
  await page.getByText('Automatic', { exact: true }).click()
  await expect(page.getByRole('alert')).toBeHidden()
  await expect(page.getByRole('group', { name: 'CPU', exact: true })).toContainText('In use')
})
