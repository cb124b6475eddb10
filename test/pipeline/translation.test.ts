import { expect, test, vi as mock } from 'vitest'
import { slice } from '../../src/core/text/range.ts'
import { buildGlossary } from '../../src/core/translate/glossary/glossary.ts'
import { locate } from '../../src/core/translate/sentence/locating.ts'
import { mask } from '../../src/core/translate/sentence/masking.ts'
import { findSlots } from '../../src/core/translate/sentence/slots.ts'
import { useTranslator, VIETNAMESE } from './models.ts'

const { translator, translate, vi } = useTranslator()

test('English becomes Vietnamese', async () => {
  expect(await vi('The river is rising.')).toMatch(/sông/i)
})

test('no sentence is dropped', async () => {
  expect(await vi('Hello Marta. Kevin, the van is outside.')).toMatch(
    /^[^.]*Marta[^.]*\. [^.]*Kevin[^.]*\.$/,
  )
})

test('a name beside an emoji is kept', async () => {
  expect(await vi('The cake is ready. 🎂 Bring 6 plates for Anna 👩🏽‍🍳.')).toContain('Anna')
})

test.each(['seldom', 'soup', 'pro'])('%s does not loop', async (word) => {
  expect(await vi(word)).toMatch(/^\S+( \S+){0,5}$/)
})

test('quotes are kept, in their own style', async () => {
  expect(await vi('She said, “Don’t skip pages 20–45” — and left.')).toMatch(/“[^“”]+”/)
})

test('capitals stay capitals, in Vietnamese', async () => {
  const text = await vi('KEEP THIS DOOR CLOSED AT NIGHT')
  expect(text).toBe(text.toUpperCase())
  expect(text).toMatch(/CỬA/)
})

test('a word in capitals is translated, and stays loud', async () => {
  expect(await vi('You must NOT open the door.')).toMatch(/KHÔNG.*cửa/)
})

test('a Title Case heading becomes sentence case', async () => {
  const text = await vi('Important Changes to Our Health Policy')
  expect(text).toMatch(VIETNAMESE)
  expect(text.match(/\p{Lu}/gu).length).toBeLessThanOrEqual(3)
})

test.each([
  ['Japan', /^Nhật/],
  ['Grain', /^(Ngũ cốc|Hạt)$/],
  ['5.4 Invoices', /^5\.4 \p{Lu}.*óa đơn$/u],
])('the heading %s is translated, and keeps its capital', async (heading, expected) => {
  expect(await vi(heading)).toMatch(expected)
})

test.each([
  ['Phí là 180 euro, rồi 250 euro.', []],
  ['Phí là €180, rồi 250 nghìn euro.', [1]],
  ['Phí là 180 euro, rồi 250 đô la.', [1]],
  ['Phí là 180 đồng, rồi 250 euro.', [0]],
])('for two sums in euros, %s has these wrong: %j', (text, wrong) => {
  const vocabulary = { hasCharacter: () => true, hasWord: () => true, isCommon: () => true }
  const source = { text: 'The fee is €180, then €250.', spans: [] }
  const masked = mask({ ...source, slots: findSlots(source, vocabulary, {}) }, vocabulary)
  expect([...locate(masked, { text, confidence: 1, links: () => [] }).failed]).toEqual(wrong)
})

test.each([
  ['Invoice No. INV-2027-001 is overdue.', /^(Hóa đơn số|Số hóa đơn) INV-2027-001 /],
  ['Yours faithfully,', /^Trân trọng,$/],
  ['No. 15/2027/HDDV-ABC', /^Số 15\/2027\/HDDV-ABC$/],
  ['> Hi Mai,', /^> Chào Mai,$/],
  ['Sarah Lee | Senior Buyer', /^Sarah Lee \| Người mua/],
  ['I spoke with Dung and Hung about the plan for the new office.', /Dung và Hung/],
  ['The term is twenty-four (24) months.', /hai mươi bốn \(24\) tháng/],
  ['Twenty-five percent agreed.', /^(25%|Hai mươi lăm phần trăm) /],
  ['Lunch is from 12 pm, and the call is at 8pm.', /12 giờ trưa.* 8 giờ tối/],
  ['Nov 2015 – Feb 2024: Accountant at Vinamilk', /háng 11 năm 2015 – tháng 2 năm 2024/],
  ['Thu, 11 Mar 2027', /^Thứ Năm, ngày 11 tháng 3 năm 2027$/],
  ['Open 9am-9pm.', /9 giờ sáng - 9 giờ tối/],
  ['She was born in nineteen eighty-four.', /năm 1984/],
  ['One and a half million people live here.', /1,5 triệu/],
  ['No.\tDescription\tQty', /^Số\t/],
  ['No.', /^Không\.$/],
  ['No.: 15', /^Số: 15$/],
  ['Invoice No.', /^Số hóa đơn$/],
  ['Mark Young', /^Mark Young$/],
  ['Will Turner come?', /^(?!Will).*Turner/],
  ['MS OFFICE TRAINING', /ĐÀO TẠO.*MS/],
  ['We stayed in Tan Binh District.', /Tân Bình/],
  ['The Company (the "Employer") pays $20-$30.', /\("/],
  ['[ ] Buy milk', /^\[ \] Mua/],
  ['Jun', /^Tháng 6$/],
  ['Wed', /^Thứ Tư$/],
  ['Thu', /^Thu$/],
  ['We hold a Q&A session.', /Q&A|[Hh]ỏi/],
])('%s is put as an office would put it', async (source, expected) => {
  expect(await vi(source)).toMatch(expected)
})

test("the user's glossary overrides a stock term", async () => {
  const glossary = buildGlossary([{ english: 'Party A', vietnamese: 'Bên thuê' }])
  expect(await vi('Party A must sign.', { glossary })).toMatch(/^Bên thuê /)
})

test('a line of 140,000 numbers comes back whole', async () => {
  const line = Array.from({ length: 140_000 }, (_, i) => i % 1000).join(' ')
  expect((await vi(line)) === line).toBe(true)
})

test('tags in typed text stay around their words', async () => {
  expect(await vi('<i>Last train</i>')).toBe(`<i>${await vi('Last train')}</i>`)
  expect(await vi('We read a <b>book</b> today.')).toMatch(/<b>\S.*\S<\/b>/)
})

test('a date that reads two ways is flagged', async () => {
  const flags = async (date) => (await translate(`We leave on ${date}.`)).sentences[0].flags
  expect(await flags('03/04/2027')).toContain('ambiguous-date')
  expect(await flags('23/04/2027')).not.toContain('ambiguous-date')
})

test('English separators can be kept', async () => {
  expect(await vi('It costs 1,250.50 dollars.', { separators: 'english' })).toContain('1,250.50')
})

test('text copied from a PDF translates like the unwrapped sentence', async () => {
  expect(await vi('The commit-\ntee approved a long-term\nplan on Tuesday.')).toBe(
    await vi('The committee approved a long-term plan on Tuesday.'),
  )
})

test('decomposed accents and typeset characters change nothing', async () => {
  const source = 'We met Nguyễn at the office café in Huế.'
  expect(await vi(source.normalize('NFD'))).toBe(await vi(source))
  expect(await vi(source.replace('office', 'of\xadﬁce').replace(' at', '\xa0at'))).toBe(
    await vi(source),
  )
})

test('full-width English is translated, and Japanese is kept', async () => {
  expect(await vi('Ｗｅ ｓｏｌｄ　１２ ｃａｒｓ． Ｇｏｏｄ！')).toBe(
    await vi('We sold 12 cars. Good!'),
  )
  expect(await vi('第１章（上）')).toBe('第１章（上）')
})

test('Vietnamese passes through, spelled as it was', async () => {
  expect(await vi('Văn hoá có 1,5 triệu nghĩa. Thank you.')).toMatch(
    /^Văn hoá có 1,5 triệu nghĩa\. C[ảá]m ơn/,
  )
})

test('a sentence of 400 words with no punctuation is cut, not truncated', async () => {
  const numbers = Array.from({ length: 50 }, (_, i) => String(301 + i))
  const text = await vi(numbers.map((n) => `we sold ${n} books in the city and`).join(' '))
  expect(text.match(/\d{3}/g).sort()).toEqual(numbers)
})

test('links join the words that mean the same', async () => {
  const { source, text, sentences } = await translate('Go. She bought a new house in 2019.', {
    align: true,
  })
  const origin = (word) =>
    slice(source, sentences[1].links.find(({ target }) => slice(text, target) === word).source)
  expect(['mua', 'nhà', 'mới', '2019'].map(origin)).toEqual(['bought', 'house', 'new', '2019'])
})

test('a prefix opens the translation, as whole words', async () => {
  expect(await vi('I like this book.', { prefix: 'Mình rất' })).toMatch(/^Mình rất .*sách/)
  expect(await vi('I like this book.', { prefix: 'T' })).toMatch(/^T\P{L}/u)
})

test('alternatives differ from the translation and from each other', async () => {
  const { text, sentences } = await translate('We need to talk about this problem.', {
    alternatives: 3,
  })
  expect(new Set([text, ...sentences[0].alternatives]).size).toBe(4)
  expect(text).toBe(await vi('We need to talk about this problem.'))
})

test('only new sentences reach the model', async () => {
  const cache = new Map()
  await translate('It is cold. It is cold. We are late.', { cache })
  expect(cache.size).toBe(2)
  const decode = mock.spyOn(translator().model, 'decode')
  const text = await vi('It is cold. We are early.', { cache })
  expect(decode.mock.calls.map(([prompts]) => prompts.length)).toEqual([1])
  decode.mockRestore()
  expect(text).toBe(await vi('It is cold. We are early.'))
})

test('a sentence comes from the cache with all its links', async () => {
  const options = { cache: new Map(), align: true }
  const first = await translate('She bought a new house.', options)
  expect(first.sentences[0].links).not.toEqual([])
  expect(await translate('She bought a new house.', options)).toEqual(first)
})

const document = Array.from(
  { length: 150 },
  (_, i) => `Parcel ${i} left the depot early in the morning.`,
).join('\n')

test('results stream, and a cancelled job keeps what it finished', async () => {
  const [stop, cache] = [new AbortController(), new Map()]
  const job = translate(document, { cache, signal: stop.signal, onProgress: () => stop.abort() })
  await expect(job).rejects.toThrow(/abort/)
  expect(cache.size).toBeGreaterThan(0)
  expect(cache.size).toBeLessThan(150)
})

test('typed text overtakes a document', async () => {
  let typed
  let finishedMeanwhile = 0
  let finished = 0
  await translate(document, {
    onProgress() {
      finished++
      typed ??= translate('Good morning to all of my old friends here.', { urgent: true }).then(
        () => (finishedMeanwhile = finished),
      )
    },
  })
  await typed
  expect(finishedMeanwhile).toBeLessThanOrEqual(32)
})
