import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { subtitles } from '../../src/core/formats/subtitles/subtitles.ts'
import { anyTranslator } from '../translate/any-translation.ts'
import { always, read, reverse, rewrite, shout, textsOf } from './text-files.ts'

const time = (seconds) => `00:00:${String(seconds).padStart(2, '0')}`
const srt = (...cues) =>
  cues
    .map((text, at) => `${at + 1}\n${time(2 * at)},000 --> ${time(2 * at + 1)},500\n${text}\n`)
    .join('\n')
const vtt = (...cues) =>
  `WEBVTT\n\nNOTE not spoken\n\n${srt(...cues).replaceAll(/,(\d00)/g, '.$1')}`
const ass = (...cues) =>
  '[Script Info]\nTitle: A film\n\n[Events]\nComment: 0,0:00:00.00,0:00:01.00,A,,0,0,0,,not spoken\n' +
  cues
    .map(
      (text, at) => `Dialogue: 0,${time(2 * at)}.00,${time(2 * at + 1)}.50,A,Ann,0,0,0,,${text}\n`,
    )
    .join('')

describe('what is one sentence', () => {
  test.each([
    [
      srt('We met at the\nOld Mill,', 'and <i>left</i>.', 'Then it rained.'),
      ['We met at the Old Mill, and left.', 'Then it rained.'],
    ],
    [
      srt('I can see the...', '...old mill.', 'So...', 'Go.'),
      ['I can see the old mill.', 'So...', 'Go.'],
    ],
    [
      srt('- Who is it\n- me', 'ANN: Ask Mr.\nLee.', '[door slams]\nHello'),
      ['Who is it', 'me', 'Ask Mr. Lee.', '[door slams]', 'Hello'],
    ],
    [srt('♪ la la ♪', 'WE HAVE TO GO', 'BEFORE DARK.'), ['la la', 'WE HAVE TO GO BEFORE DARK.']],
    [vtt('<v Ann>I think', '<v Bob>we &amp; they'), ['I think', 'we & they']],
    [
      vtt('so we', 'so we\nwent<00:00:03.000><c> home</c>', 'went home\nand slept'),
      ['so we', 'so we', 'went home', 'went home', 'and slept'],
    ],
    [
      ass('the image on\\Nthe wall, {a comment}you see', '{\\p1}m 0 0 l 5 5{\\p0}'),
      ['the image on the wall, you see'],
    ],
    [
      '1\n00:00:01,000 --> 00:00:02,000\nwe left\n\n2\n00:00:09,000 --> 00:00:10,000\nand slept',
      ['we left', 'and slept'],
    ],
  ])('%j', async (source, texts) => {
    expect(await textsOf(subtitles, source)).toEqual(texts)
    expect(await rewrite(subtitles, source, (unit) => unit)).toBe(source)
  })
})

test.each([srt, vtt, ass])('a sentence is shared out where its words belong (%#)', async (file) => {
  expect(
    await rewrite(subtitles, file('gate 7 is closed, so', 'try 9 or the...', '...next.')),
  ).toBe(file('GATE 7 IS CLOSED, SO', 'TRY 9 OR THE...', '...NEXT.'))
})

test.each([srt, ass])('tags and forced breaks stay (%#)', async (file) => {
  const source = file('{\\an8}<i>Last train</i>\\NPlatform {\\b1}4{\\b0}', 'Go to\\Nthe end.')
  expect(await rewrite(subtitles, source, shout)).toMatch(
    /\{\\an8\}<i>LAST TRAIN<\/i>\\NPLATFORM \{\\b1\}4\{\\b0\}\n[^]*GO TO\\NTHE END\./i,
  )
})

test('a pair of tags moves with its words', async () => {
  expect(await rewrite(subtitles, ass('{\\i1}a{\\r} b {\\b1}c{\\b0}'), reverse)).toBe(
    ass('{\\b1}c{\\b0} b {\\i1}a{\\r}'),
  )
})

test('long lines are wrapped at a pause, with the line ends of the file', async () => {
  const long = always('Chúng tôi đã đợi cả buổi sáng, nhưng chuyến tàu không đến.')
  expect(await rewrite(subtitles, srt('Hi.').replaceAll('\n', '\r\n'), long)).toBe(
    srt('Chúng tôi đã đợi cả buổi sáng,\nnhưng chuyến tàu không đến.').replaceAll('\n', '\r\n'),
  )
})

test('no line ends inside a word of two syllables', async () => {
  const long = always('Mấy anh kỹ sư trẻ nghiên cứu loại máy bay mới hơn')
  expect(await rewrite(subtitles, srt('Hi.'), long)).toContain('nghiên cứu')
})

test('no cue is left empty by a short translation', async () => {
  expect(await rewrite(subtitles, srt('thank', 'you.'), always('Ừ.'))).toBe(srt('Ừ.', 'Ừ.'))
})

test('SubRip as people save it: no numbers, no empty lines, or empty lines inside a cue', async () => {
  const source =
    '0:00:01.0 --> 0:00:02.0\nOne.\n2\n0:00:03,0-->0:00:04,0 X1:5\n\nTwo.\n\nThree.\n\n\n'
  expect(await rewrite(subtitles, source)).toBe(source.toUpperCase())
})

test('a byte order mark is kept', async () => {
  expect(await rewrite(subtitles, `\ufeff${srt('Hi.')}`)).toBe(`\ufeff${srt('HI.')}`)
})

test('a bilingual cue has its original above its translation', async () => {
  const both = (source) => rewrite(subtitles, source, shout, { bilingual: true })
  expect(await both(srt('<i>we left</i>', 'at ten.'))).toBe(
    srt('<i>we left</i>\n<i>WE LEFT</i>', 'at ten.\nAT TEN.'),
  )
  expect(await both(ass('{\\i1}go'))).toBe(ass('{\\i1}go\\N{\\r}{\\i1}GO'))
})

test.each([
  ['damaged', `${srt('Hi.')}\n2\n00:00:0`],
  ['damaged', `${vtt('Hi.')}\n00:00:03.000 --> 00`],
  ['damaged', `${ass('Hi.')}Dialogue: 0,0:00`],
  ['damaged', '[Script Info]\nTitle: A fi'],
  ['misnamed', 'Only some text.'],
])('a %s file is refused (%#)', async (code, source) => {
  await expect(async () => read(subtitles, source)).rejects.toMatchObject({ code })
})

test('any alignment keeps every time and tag, and leaves no cue empty', async () => {
  const word = fc.constantFrom(
    'we',
    'left town',
    'Now.',
    'so,',
    '<i>far\naway</i>',
    '<b>a <u>b</u></b>',
    'a{\\k5}b',
    'a\nb',
  )
  const cue = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '))
  const cues = fc.array(cue, { minLength: 1, maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(cues, anyTranslator(), async (texts, translate) => {
      const source = srt(...texts)
      const written = await rewrite(subtitles, source, translate)
      const heads = (file) => file.split('\n\n').map((block) => block.split('\n', 2))
      expect(heads(written)).toEqual(heads(source))
      for (const tag of ['<i>', '<b>', '<u>', '{\\k5}']) {
        expect(written.split(tag).length).toBeGreaterThanOrEqual(source.split(tag).length)
      }
      for (const block of written.trimEnd().split('\n\n')) {
        let text = block.split('\n').slice(2).join(' ')
        for (let depth = 0; depth < 3; depth++) text = text.replace(/<(\w)>([^<]*)<\/\1>/g, '$2')
        expect(text).toMatch(/^[^<]+$/)
      }
    }),
    { numRuns: 400 },
  )
})
