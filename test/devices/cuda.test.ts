import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CUDA_PROVIDER, cudaEnvironment, cudaFolder } from '../../src/core/devices/cuda-files.ts'
import { getCuda } from '../../src/core/devices/get-cuda.ts'
import { faultOf } from '../../src/core/devices/gpu-lane.ts'
import { workplace } from '../cli/dich.ts'
import { useEmptyHome } from '../models/checkpoints.ts'

useEmptyHome()

const BINDING = 'node_modules/onnxruntime-node/bin/napi-v6/linux/x64/onnxruntime_binding.node'

/** The stand-in provider is a real library, changed to need one of NVIDIA's that no computer has. */
async function standInPackage() {
  const library = readFileSync(BINDING)
  library.write('libcublas.so.99\0', library.indexOf('libonnxruntime.so.1'))
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false })
  for (const name of ['cuda', 'shared', 'tensorrt']) {
    const path = `runtimes/linux-x64/native/libonnxruntime_providers_${name}.so`
    await zip.add(path, new Uint8ArrayReader(library))
  }
  return zip.close()
}

async function serve(status, body) {
  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    response.writeHead(status).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  vi.stubEnv('DICH_NUGET_FEED', `http://127.0.0.1:${server.address().port}`)
  vi.stubEnv('no_proxy', '127.0.0.1')
  return asked
}

describe.runIf(process.platform === 'linux' && process.arch === 'x64')("CUDA's support", () => {
  test('is downloaded once, and the libraries that it lacks are named', async () => {
    const asked = await serve(200, await standInPackage())
    await getCuda()
    await getCuda()
    expect(asked).toEqual([
      expect.stringMatching(/^\/(microsoft[\w.]+linux)\/([\d.]+)\/\1\.\2\.nupkg$/),
    ])
    expect(readdirSync(cudaFolder()).sort()).toEqual([
      'libonnxruntime.so.1',
      CUDA_PROVIDER,
      'libonnxruntime_providers_shared.so',
    ])
    const env = { ...process.env, ...cudaEnvironment() }
    expect(execFileSync('ldd', [BINDING], { env, encoding: 'utf8' })).toContain(
      join(cudaFolder(), 'libonnxruntime.so.1'),
    )

    const { status, stderr } = workplace().dich(['translate', '--text', 'Hi', '--device', 'cuda'])
    expect(status).toBe(1)
    expect(stderr).toMatch(/libraries are missing \(libcublas\.so\.99\)\. Install CUDA 13/)
  })

  test.each([
    ['refused', 404, (bytes) => bytes, 'offline'],
    ['cut short', 200, (bytes) => bytes.subarray(0, 9000), 'checksum'],
    ['altered', 200, (bytes) => bytes.fill(7, 9000, 9100), 'checksum'],
  ])('leaves nothing behind if it is %s', async (_, status, change, code) => {
    await serve(status, change(await standInPackage()))
    await expect(getCuda()).rejects.toMatchObject({ code })
    expect(readdirSync(dirname(cudaFolder()))).toEqual([])
  })
})

test('cuDNN is named as missing, though the provider asks for it only once it is loaded', () => {
  // As ONNX Runtime 1.31.1 words it.
  const error = new Error(
    'Exception during initialization: cuda_kernel.h:296 [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : cuDNN is unavailable or disabled for CUDA Execution Provider: dlopen failed for libcudnn.so: libcudnn.so: cannot open shared object file: No such file or directory',
  )
  expect(faultOf(error)).toEqual({ code: 'missing-libraries', detail: 'libcudnn.so.9' })
})
