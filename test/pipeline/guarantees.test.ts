import fc from 'fast-check'
import { describe, expect, test, vi as mock } from 'vitest'
import { slice } from '../../src/core/text/range.ts'
import { brokenModel, count, useTranslator } from './models.ts'

const crates = Array.from({ length: 120 }, (_, i) => 101 + i)

describe.each([
  ['builtin', undefined],
  ['a model that ignores its source', /encoder_attn\.out_proj/],
  ['a model that forgets what it wrote', /decoder.*(self_attn\.out_proj|fc2)/],
])('with %s', (_, broken) => {
  const { translator, translate } = useTranslator(broken && brokenModel(broken))
  // A broken model fails every rung of the ladder, which a narrow beam makes quicker.
  const options = broken ? { beam: 2 } : {}

  async function vi(source) {
    const { text } = await translate(source, options)
    expect(text).toBe(text.toWellFormed().normalize('NFC'))
    expect(text).not.toMatch(/<unk>|⁇|\ufffd|_Latn|▁/)
    expect(text).not.toMatch(/(?<!\p{L})(\p{L}+(?: \p{L}+){0,5})(?: \1(?!\p{L})){3}/u)
    return text
  }

  test.each([
    ['The printer shows error 417 whenever the tray holds more than 80 sheets.', ['417', '80']],
    ['Invoice VN0455500077 totals 3,300,113 dong.', ['VN0455500077', '3.300.113']],
    [
      'Section 4.2 sets a fee of $1,250.50 from 03/04/2027 at 10:30.',
      ['4.2', '1.250,50', '03/04/2027', '10:30'],
    ],
    [
      'Pay €45 at https://shop.example/red-shoes or write to sales@shop.example, phone +12025550143.',
      ['https://shop.example/red-shoes', 'sales@shop.example', '+12025550143', '45'],
    ],
    [
      'Dear {{guest.name}}, room %1$s is free for {count} nights.',
      ['{{guest.name}}', '%1$s', '{count}'],
    ],
    ['The cake is ready. 🎂 Bring 6 plates for Anna 👩🏽‍🍳.', ['🎂', '6', '👩🏽‍🍳']],
    [
      'We ❤️ the 35 m² flat in Łódź, near 東京, for ¥90,000.',
      ['❤️', '35', '²', 'Łódź', '東京', '¥', '90.000'],
    ],
    ['Choose File > Save when price = cost + tax.', ['>', '=', '+']],
    ['The GSH/HPH fund falls under 11 U.S.C. § 704(a)(2).', ['GSH', 'HPH', 'U.S.C.', '704(a)(2)']],
    ['Dear Dmitry Clooney,', ['Dmitry', 'Clooney']],
    ['Dear Mr. Long,', ['Kính gửi', 'ông', 'Long']],
    ['Pham Thi My Linh now works in Can Tho.', ['Pham Thi My Linh', 'Cần Thơ']],
    ['The rent for 120 sq ft is NT$3,000.', ['120', 'feet vuông', 'NT$3.000']],
    ['Party A is at 12/3A Park Road, SW1A 2AA.', ['Bên A', '12/3A', '2AA']],
    ['The call is on 15-Jan-2027 at 11:45 pm.', ['15/01/2027', '11:45', 'tối']],
    ['The fund lost USD 4.6M.', ['USD', '4,6 triệu']],
    ['We received four thousand seven hundred boxes.', ['bốn nghìn bảy trăm']],
    ['Sign here: ________ Date: ___/___/2027', ['________', '___/___/2027']],
    ['We met Nguyễn Thị Hoà in Huế.', ['Nguyễn', 'Thị', 'Hoà', 'Huế']],
  ])('%s keeps each of %j once', async (source, parts) => {
    const text = await vi(source)
    for (const part of parts) expect(count(text, part), `${part} in ${text}`).toBe(1)
    expect(text.match(/[A-Z]{2}\d+/g) ?? []).toEqual(source.match(/[A-Z]{2}\d+/g) ?? [])
  })

  test.each([
    'John',
    'Seoul',
    'Quayle',
    'Takuya Hollweg',
    'Twitter',
    'DAVID BROWN',
    'TRAN THI HOA',
  ])('%s, alone in a cell, stays a name', async (name) => expect(await vi(name)).toBe(name))

  test('each tick box stays with its own label', async () => {
    expect(await vi('Gender: ☐ Male ☒ Female')).toMatch(/^[^☐☒]+ ☐ [^☐☒]+ ☒ [^☐☒]+$/)
  })

  test('a sum keeps its currency and its sign', async () => {
    expect(await vi('The fee is $1,250.50 a year.')).toMatch(/\$|đô|USD/)
    expect(await vi('Pay €45 at the door.')).toMatch(/€|euro|EUR/i)
    expect(await vi('It was -12 degrees, and sales fell 4.5%.')).toMatch(
      /(-|âm )12.*4,5 ?(%|phần trăm)/,
    )
  })

  test('a range stays two numbers', async () => {
    expect((await vi('She said, “Don’t skip pages 20–45” — and left.')).match(/\d{2,}/g)).toEqual([
      '20',
      '45',
    ])
  })

  test.each([
    ['paragraph', crates.map((n) => `Crate ${n} was weighed and sealed.`).join(' ')],
    ['sentence', `${crates.map((n) => `Crate ${n} was weighed and sealed`).join('; ')}.`],
  ])('one long %s keeps 120 numbers in order', async (_, source) => {
    expect((await vi(source)).match(/\d{2,}/g).map(Number)).toEqual(crates)
  })

  test.each(['', '   ', '*', '---', '27\n28\n29', 'https://a.example/b', 'IV.', 'B'])(
    '%j needs no model',
    async (source) => {
      const decode = mock.spyOn(translator().model, 'decode')
      expect(await vi(source)).toBe(source)
      expect(decode).not.toHaveBeenCalled()
      decode.mockRestore()
    },
  )

  test('lines and the space around sentences are kept', async () => {
    expect(await vi('We won!!!\n\n')).toMatch(/^[^\n]+!!!\n\n$/)
    expect(await vi('  - Good.\tFine.\r\n\r\n2. Go.  Stop. ')).toMatch(
      /^ {2}- .+\t.+\r\n\r\n2\. .+\. {2}.+\. $/,
    )
  })

  test('verbatim parts come back once, each with its link', async () => {
    const words = fc.constantFrom(
      'the',
      'Door',
      'opens',
      'WARNING',
      ',',
      '"',
      '12',
      '3.5',
      '🎂',
      '(',
      'is',
      '—',
      'ế',
    )
    const parts = fc.array(fc.oneof({ arbitrary: words, weight: 4 }, fc.constant(null)), {
      minLength: 1,
      maxLength: 9,
    })
    await fc.assert(
      fc.asyncProperty(parts, async (drawn) => {
        let text = ''
        const verbatim = []
        for (const [i, word] of drawn.entries()) {
          const part = word ?? `⟦open. The ${i}⟧`
          if (word === null) verbatim.push({ start: text.length, end: text.length + part.length })
          text += `${part} `
        }
        const [result] = await translator().translate([{ text, verbatim }], {
          ...options,
          align: true,
        })
        const links = result.sentences.flatMap((sentence) => sentence.links)
        for (const range of verbatim) {
          expect(count(result.text, slice(text, range))).toBe(1)
          const own = links.filter(({ source }) => source.start === range.start)
          expect(own.map(({ target }) => slice(result.text, target))).toEqual([slice(text, range)])
        }
        for (const { target } of links) expect(slice(result.text, target)).not.toBe('')
      }),
      { numRuns: broken ? 12 : 150 },
    )
  })

  test('a date is right, or flagged', async () => {
    const { text, sentences } = await translate('It is due on Friday, 9 July.', options)
    const isRight = /thứ (sáu|6).*tháng (bảy|7)/i.test(text)
    expect(sentences[0].flags.includes('date-changed')).toBe(!isRight)
  })

  if (broken)
    test('what had to be repaired is flagged', async () => {
      const { sentences } = await translate(
        'Send 417 boxes to https://shop.example/a before 2031.',
        options,
      )
      expect(sentences[0].flags).not.toEqual([])
    })
})
