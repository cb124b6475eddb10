import { expect, test } from 'vitest'
import { pdf } from '../../../src/core/formats/pdf/pdf.ts'
import { line, makePdf, textsOf, translated, viewed } from './fixtures.ts'

const content = line('The gate is closed.', 30, 300)
const encrypted = (options) => makePdf(content, ({ document }) => document.encrypt(options))

test('a locked PDF needs its password, and its translation needs it too', async () => {
  const source = await encrypted({ userPassword: 'mật khẩu', ownerPassword: 'owner' })
  await expect(pdf.read(source)).rejects.toMatchObject({ code: 'password-needed' })
  await expect(pdf.read(source, { password: 'guess' })).rejects.toMatchObject({
    code: 'password-needed',
    message: expect.stringContaining('wrong'),
  })

  const written = await translated(source, ['Cổng đã đóng.'], { password: 'mật khẩu' })
  expect(() => viewed(written)).toThrow('needs its password')
  expect(viewed(written, 'mật khẩu')[0].text).toBe('Cổng đã đóng.')
})

test('a PDF with only an owner password opens without one, as in any viewer', async () => {
  const source = await encrypted({ ownerPassword: 'owner' })
  const written = await translated(source, ['Cổng đã đóng.'], { password: 'for another file' })
  expect(viewed(written)[0].text).toBe('Cổng đã đóng.')
})

test('a PDF that is cut short, or whose content is spoilt or lost, is damaged', async () => {
  const whole = await makePdf(content)
  const spoilt = Buffer.from(whole)
  spoilt[spoilt.indexOf('stream\n') + 30] ^= 1
  const lost = await makePdf([content, content], ({ context, page }) =>
    context.delete(page.get(context.obj('Contents'))),
  )
  for (const bytes of [
    whole.subarray(0, whole.length / 2),
    Buffer.from('%PDF-1.7\n'),
    spoilt,
    lost,
  ]) {
    await expect(pdf.read(bytes)).rejects.toMatchObject({ code: 'damaged' })
  }
})

test('a form that draws itself is read once', async () => {
  const source = await makePdf('/Loop Do', ({ context, resources, set }) => {
    const form = context.flateStream(`${content} /Loop Do`, {
      Subtype: 'Form',
      BBox: [0, 0, 400, 400],
    })
    set(resources, 'XObject', { Loop: context.register(form) })
  })
  expect(await textsOf(source)).toEqual(['The gate is closed.'])
})

test('the bytes of an inline picture are not taken for operations', async () => {
  const picture = 'q 9 0 0 9 0 0 cm BI /W 6 /H 1 /CS /G /BPC 8 ID (EI\x01[( EI Q\n'
  expect(await textsOf(await makePdf(picture + content))).toEqual(['The gate is closed.'])
})

test('a PDF with no words says so', async () => {
  await expect(pdf.read(await makePdf(['', line('12', 200, 20)]))).rejects.toMatchObject({
    code: 'no-text',
  })
})

test('too many pages are refused before any is read', async () => {
  const source = await makePdf(content, ({ document, set }) => {
    const Kids = Array(5001).fill(document.getPage(0).ref)
    set(document.catalog.Pages(), 'Kids', Kids)
    set(document.catalog.Pages(), 'Count', Kids.length)
  })
  await expect(pdf.read(source)).rejects.toMatchObject({ code: 'too-large' })
})

test('reading reports each page, and stops when asked', async () => {
  const controller = new AbortController()
  const shares = []
  const onProgress = (share) => shares.push(share) === 2 && controller.abort()
  const reading = pdf.read(await makePdf(Array(4).fill(content)), {
    onProgress,
    signal: controller.signal,
  })
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' })
  expect(shares).toEqual([0.25, 0.5])
})
