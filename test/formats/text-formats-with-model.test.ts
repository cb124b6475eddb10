import { afterAll, expect, test } from 'vitest'
import { html } from '../../src/core/formats/html/html.ts'
import { markdown } from '../../src/core/formats/markdown/markdown.ts'
import { parseMarkdown } from '../../src/core/formats/markdown/parse.ts'
import { subtitles } from '../../src/core/formats/subtitles/subtitles.ts'
import { translateDocument } from '../../src/core/translate/translate-document.ts'
import { Translator } from '../../src/core/translate/translator.ts'
import { read } from './text-files.ts'

const translator = await Translator.open({ model: 'builtin', threads: 1 })
afterAll(() => translator.close())

async function translate(format, source) {
  const { bytes } = await translateDocument(translator, await read(format, source), {})
  return Buffer.from(bytes).toString()
}

test('Markdown keeps its tree, its link target and its code', async () => {
  const source =
    '## Before you start\n\n- Read the [guide](docs/start.md).\n\n```sh\necho "Read the guide"\n```\n'
  const shape = ({ type, depth, url, lang, value, children }) => ({
    ...{ type, depth, url, lang, value },
    // Which side of the link has words depends on the wording.
    children: children?.filter((child) => child.type !== 'text').map(shape),
  })
  const written = await translate(markdown, source)
  expect(shape(parseMarkdown(written))).toEqual(shape(parseMarkdown(source)))
  expect(written).toMatch(/^## Trước khi .*\n\n- .*\[[^\]]*hướng dẫn[^\]]*\]/i)
})

test('text does not slip between cues', async () => {
  const file = (...cues) =>
    cues.map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${text}\n`).join('\n')
  const written = await translate(
    subtitles,
    file('Wait.\nWait.', 'Gate 7 is closed.', 'Try gate 9.'),
  )
  expect(written).toMatch(new RegExp(`^${file('\\D+\\n\\D+', '\\D*7\\D*', '\\D*9\\D*')}$`))
  expect(written).not.toContain('is closed')
})

test('a sentence over two cues leaves each number in its own', async () => {
  const source =
    'WEBVTT\n\n00:01.000 --> 00:02.000\nWe bought 14 books\n\n00:02.000 --> 00:03.000\nand sold 95 houses.\n'
  const [, first, second] = (await translate(subtitles, source)).split('\n\n')
  expect(first).toMatch(/\n.*14.*sách/)
  expect(second).toMatch(/\n.*95.*nhà/)
})

test.each([
  ['SubRip', '1\n00:00:01,000 --> 00:00:02,000\n'],
  ['SubStation', '[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,'],
])('%s keeps every tag and the break', async (_, head) => {
  const written = await translate(
    subtitles,
    `${head}{\\an8}<i>Last train</i>\\NPlatform {\\b1}4{\\b0}`,
  )
  expect(written.slice(head.length)).toMatch(
    /^\{\\an8\}<i>[^<]+<\/i>\\N[^{]*\{\\b1\}4\{\\b0\}[^{]*$/,
  )
  expect(written).not.toContain('Last train')
})

test('marks change places with their words', async () => {
  expect(await translate(html, '<p>I have a <b>new</b> <a href="x">computer</a>.</p>')).toMatch(
    /<a href="x">[^<]*máy[^<]*<\/a> <b>mới<\/b>/,
  )
})
