import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './dich.ts'
import { pressHotkey } from './other-program.ts'

async function expectNoFaults(page) {
  // Electron cannot open the blank page in which axe normally gathers its results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  )
}

const looks = [
  ['light', 'en', ['Text', 'Documents', 'History', 'Glossary', 'Memory', 'Models', 'Settings']],
  [
    'dark',
    'vi',
    ['Văn bản', 'Tài liệu', 'Lịch sử', 'Thuật ngữ', 'Bộ nhớ dịch', 'Mô hình', 'Cài đặt'],
  ],
]

for (const [theme, language, pages] of looks) {
  test(`axe finds no fault on any page, empty or full (${theme}, ${language})`, async ({
    dich,
    other,
  }) => {
    const page = await dich.start({ theme, language, welcomed: false })
    expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe(theme)
    const checkPages = async (names) => {
      for (const name of names) {
        await dich.go(name)
        await expectNoFaults(page)
      }
    }
    await checkPages(pages)

    const flagged = 'We meet on 03/04/2027.'
    await dich.go(pages[0])
    await dich.translate(flagged)
    dich.write('files/b.vi.txt', '')
    await dich.drop(
      ...['a.docx', 'b.txt', 'c.txt'].map((name) => dich.write(`files/${name}`, flagged)),
    )
    await dich.rows.last().locator('.flagged').click()
    await dich.rows.locator('[lang=vi] [data-word]').first().click()
    await page.locator('.offer').first().waitFor()
    await expectNoFaults(page)
    await page.keyboard.press('Enter')
    await dich.go(pages[3])
    await page.getByRole('textbox').first().fill('Apple')
    await page.keyboard.press('Enter')
    await checkPages(pages.slice(0, 5))

    const popup = await dich.popup()
    await other.copy(flagged)
    await pressHotkey()
    await popup.getByTestId('translation').waitFor()
    await expectNoFaults(popup)
  })
}
