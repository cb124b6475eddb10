import { expect, onTestFinished, test, vi } from 'vitest'
import { graphsOf } from '../../src/core/models/graph-cache.ts'

test('an AppImage finds its graphs again, wherever it is mounted', () => {
  onTestFinished(() => vi.unstubAllEnvs())
  const graphsAt = (mount) => {
    vi.stubEnv('APPIMAGE', '/home/lan/dich.AppImage').stubEnv('APPDIR', mount)
    return graphsOf(`${mount}/resources/app.asar.unpacked/models/builtin`)
  }
  expect(graphsAt('/tmp/.mount_dichA1')).toBe(graphsAt('/tmp/.mount_dichB2'))
})
