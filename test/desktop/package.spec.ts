import { build, DIR_TARGET, Platform } from 'electron-builder'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import config from '../../build/package.config.ts'
import { expect, test, vietnamese } from './dich.ts'
import { electronPath } from './launch.ts'
import { docx, paragraphsOf, scanOf } from './samples.ts'

test('the packaged app, outside the checkout, translates text, a docx and a scan', async ({
  dich,
}) => {
  const output = join(dich.home, 'Ứng dụng của tôi')
  // The fuses would keep Playwright out.
  const trial = {
    directories: { output },
    electronDist: dirname(electronPath()),
    electronFuses: null,
  }
  await build({ targets: Platform.LINUX.createTarget(DIR_TARGET), config: { ...config, ...trial } })
  const unpacked = readdirSync(output).find((name) => name.endsWith('unpacked'))
  const app = join(output, unpacked, 'resources/app.asar')

  const page = await dich.start({}, [], {}, { app })
  await dich.translate('The river is rising.')
  await expect(dich.translation).toHaveText(vietnamese)
  await dich.drop(
    dich.write('files/report.docx', await docx(['The port is open.'])),
    dich.write('files/scan.pdf', await scanOf(page, 'The children are going to school.')),
  )
  await expect(dich.rows).toHaveText([/report\.vi\.docx/, /scan\.vi\.pdf/])
  const [paragraph] = await paragraphsOf(readFileSync(join(dich.home, 'files/report.vi.docx')))
  expect(paragraph).toMatch(vietnamese)
  await dich.go('History')
  await expect(dich.rows.first()).toContainText(/children are going to school.*[ăđơưạ-ỹ]/i)

  const shipped = readdirSync(`${app}.unpacked`, { recursive: true })
  const addons = shipped.filter((path) => path.endsWith('.node'))
  expect(addons.map((path) => path.includes('linux'))).toEqual([true, true, true])
  const weights = (paths) =>
    paths
      .filter((path) => path.endsWith('.safetensors'))
      .map((path) => basename(dirname(path)))
      .sort()
  expect(weights(shipped)).toEqual(weights(readdirSync('models', { recursive: true })))
  expect(shipped).toContain('build/icon.png')
})

test('no bundled library is under the GPL', () => {
  for (const bundle of ['main', 'renderer']) {
    const headings = readFileSync(`out/${bundle}/LICENCES.md`, 'utf8').match(/^## .* - \d.*/gm)
    expect(headings.filter((heading) => /GPL/.test(heading))).toEqual([])
  }
})
