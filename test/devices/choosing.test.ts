import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import { fastest, isQuickOnCpu } from '../../src/core/devices/findings.ts'
import { gpusInRegistry } from '../../src/core/devices/gpus.ts'
import { selfTestSentences } from '../../src/core/library/self-test-sentences.ts'
import { workplace } from '../cli/dich.ts'
import { hasSwiftShader, SWIFTSHADER } from './devices.ts'

const home = mkdtempSync(join(tmpdir(), 'dich-devices-'))
const lines = selfTestSentences.slice(0, 12).map(([english]) => english)
const files = () => readdirSync(home, { recursive: true })

/** Each test starts with nothing remembered, but with the graphs that are there. */
beforeEach(() => {
  for (const name of files()) if (name.endsWith('devices.json')) rmSync(join(home, name))
})
afterAll(() => rmSync(home, { recursive: true }))

function dich(gpu, args, env = {}) {
  return workplace().dich(args, lines.join('\n'), {
    DICH_HOME: home,
    NODE_OPTIONS: `--require ${JSON.stringify(resolve('test/devices/pretend-gpu.cjs'))}`,
    PRETEND_GPU: gpu,
    ...env,
  })
}
const translate = (gpu, device, env) => dich(gpu, ['translate', '--lines', '--device', device], env)
const doctor = (gpu, env, ...flags) =>
  JSON.parse(dich(gpu, ['doctor', '--json', ...flags], env).stdout)
const reasons = ({ devices }) =>
  Object.fromEntries(devices.map(({ name, reason }) => [name, reason?.code]))

const known = {}
/** What the device gives when nothing goes wrong. */
const rightOn = (device) => (known[device] ??= translate('sound', device).stdout)

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('on Linux', () => {
  test('with no GPU, auto tries nothing, and a named device fails with its remedy', () => {
    expect(translate('absent', 'auto')).toMatchObject({
      status: 0,
      stdout: rightOn('cpu'),
    })
    expect(files().join()).not.toMatch(/devices\.json/)
    for (const [gpu, device, why] of [
      ['absent', 'cuda', /CUDA cannot be used: no GPU/],
      ['sound', 'cuda', /not been downloaded.*dich doctor --get-cuda/],
      [
        'sound',
        'dml',
        /DirectML cannot be used: it is not made for this system.*leave out --device/,
      ],
      ['software', 'webgpu', /no graphics driver offers it\. Install/],
      ['wrong alone', 'webgpu', /its results were wrong/],
      ['wrong in step.onnx', 'webgpu', /its results were wrong/],
      ['wrong in few-rows-step.onnx', 'webgpu', /its results were wrong/],
    ]) {
      const result = translate(gpu, device, { VK_ICD_FILENAMES: join(home, 'none.json') })
      expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(why) })
    }
  })

  test.skipIf(!hasSwiftShader)('auto never takes a software adapter', () => {
    const report = doctor('software', { VK_ICD_FILENAMES: SWIFTSHADER })
    expect(reasons(report)).toMatchObject({ cpu: undefined, webgpu: 'no-adapter' })
  })

  test('a faster GPU is taken, and remembered until its driver changes', () => {
    const report = doctor('sound')
    expect(report.gpus).toEqual([{ name: 'NVIDIA 10de:2330', driver: 'nvidia 580.1' }])
    expect(reasons(report)).toEqual({
      cpu: 'slower',
      webgpu: undefined,
      cuda: 'not-downloaded',
      dml: 'other-system',
    })
    // It is not checked again, so it meets this fault only in the job.
    const lost = translate('lost', 'auto')
    expect(lost).toMatchObject({ status: 0, stdout: rightOn('cpu') })
    expect(lost.stderr).toMatch(/smaller batches[^]*given up for the CPU: its results were wrong/)
    expect(lost.stderr).not.toMatch(/Trying/)

    const updated = translate('wrong', 'auto', { PRETEND_DRIVER: '590.2' })
    expect(updated).toMatchObject({ status: 0, stdout: rightOn('cpu') })
    expect(updated.stderr).toMatch(/Trying WebGPU[^]*is not used: its results were wrong/)
    expect(files().join()).not.toMatch(/resident/)
  })

  test('a GPU that crashes in its trial is passed over, with one notice', () => {
    const [first, second] = [translate('crash', 'auto'), translate('crash', 'auto')]
    expect(first).toMatchObject({ status: 0, stdout: rightOn('cpu') })
    expect(first.stderr).toMatch(/WebGPU is not used: it crashed/)
    expect(second.stderr).not.toMatch(/WebGPU/)
    expect(reasons(doctor('crash')).webgpu).toBe('crashed')
    expect(reasons(doctor('wrong', {}, '--retry')).webgpu).toBe('wrong-output')
  })

  test('a GPU that runs out of memory goes on with smaller batches', () => {
    const result = translate('small', 'webgpu')
    expect(result).toMatchObject({ status: 0, stdout: rightOn('webgpu') })
    expect(result.stderr).toMatch(/smaller batches: the GPU ran out of memory/)
    expect(result.stderr).not.toMatch(/CPU/)
  })

  test('a named GPU that crashes in a job loses nothing, and exits 1', () => {
    expect(translate('sound', 'webgpu').status).toBe(0)
    const result = translate('crash', 'webgpu')
    expect(result).toMatchObject({ status: 1, stdout: rightOn('cpu') })
    expect(result.stderr).toMatch(/given up for the CPU: it crashed/)
  })
})

test('the CPU keeps a quick model, and a near tie', () => {
  const timed = (cpu, cuda) => ({
    cpu: { milliseconds: cpu },
    cuda: { milliseconds: cuda },
    webgpu: { fault: {} },
  })
  expect([timed(150), timed(2000), {}].map(isQuickOnCpu)).toEqual([true, false, false])
  expect(fastest(timed(2000, 1900), ['cuda', 'webgpu'])).toBe('cpu')
  expect(fastest(timed(2000, 500), ['cuda', 'webgpu'])).toBe('cuda')
  expect(fastest(timed(2000, 500), ['webgpu'])).toBe('cpu')
})

test("Windows' software adapters are no GPUs", () => {
  const key = (n, name) =>
    `HKEY_LOCAL_MACHINE\\SYSTEM\\000${n}\r\n    DriverDesc    REG_SZ    ${name}\r\n    DriverVersion    REG_SZ    32.0.${n}\r\n\r\n`
  const listing = key(0, 'Microsoft Basic Display Adapter') + key(1, 'Intel(R) Iris(R) Xe Graphics')
  expect(gpusInRegistry(listing)).toEqual([
    { name: 'Intel(R) Iris(R) Xe Graphics', driver: '32.0.1' },
  ])
})
