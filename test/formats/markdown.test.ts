import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { markdown } from '../../src/core/formats/markdown/markdown.ts'
import { parseMarkdown } from '../../src/core/formats/markdown/parse.ts'
import { anyTranslator } from '../translate/any-translation.ts'
import { always, read, reverse, rewrite, shout, textsOf } from './text-files.ts'

describe('what is translated', () => {
  test.each([
    [
      'blocks',
      '# One #\r\n\r\nTwo\r\n===\r\n\r\n- [x] three\r\n\r\n> four\r\n',
      '# ONE #\r\n\r\nTWO\r\n===\r\n\r\n- [x] THREE\r\n\r\n> FOUR\r\n',
    ],
    ['a wrapped sentence, whole', '> one *two\n> three* four', '> ONE *TWO THREE* FOUR'],
    [
      'lines that are meant',
      '> one  \n> two\n\n**a:** b\n**c:** d',
      '> ONE  \n> TWO\n\n**A:** B\n**C:** D',
    ],
    ['emphasis around paragraphs', '**a<br><br>b** c', '**A<br><br>B** C'],
    ['cells', '| a \\| b | `c` |\n|--|--|\n| d | 4 |', '| A \\| B | `c` |\n|--|--|\n| D | 4 |'],
    ['notes', 'one[^n] two\n\n[^n]: three', 'ONE[^n] TWO\n\n[^n]: THREE'],
    [
      'titles and alt text',
      "[![a duck](d.png 'big')](x) [see](<y z> (more))",
      '[![A DUCK](d.png "BIG")](x) [SEE](<y z> "MORE")',
    ],
    [
      'references, which still resolve',
      'a [guide], [faq][] ![logo]\n\n[guide]: g\n[faq]: f\n[logo]: l',
      'A [GUIDE][guide], [FAQ][faq] ![LOGO][logo]\n\n[guide]: g\n[faq]: f\n[logo]: l',
    ],
    [
      'HTML',
      'a <kbd>esc</kbd> <b>b</b>\n\n> <p title="c">d\n> e</p>',
      'A <kbd>esc</kbd> <b>B</b>\n\n> <p title="C">D E</p>',
    ],
    [
      'front matter',
      '---\ntitle: one # c\nlayout: post\nlang: en\nsummary: >\n  two\n  three\ntags: [a]\n---\n',
      '---\ntitle: "ONE" # c\nlayout: post\nlang: "vi"\nsummary: "TWO THREE"\ntags: [a]\n---\n',
    ],
    ['front matter with old Mac line ends', '---\rtitle: one\r---\r', '---\rtitle: "ONE"\r---\r'],
    [
      'TOML front matter',
      '+++\ntitle = "one"\nslug = "two"\n+++\n',
      '+++\ntitle = "ONE"\nslug = "two"\n+++\n',
    ],
    [
      'prices, but not maths',
      'pay $5 or $6 for $x_1$ and $$y$$',
      'PAY $5 OR $6 FOR $x_1$ AND $$y$$',
    ],
    [
      'text around addresses',
      'see <http://a.example> or www.b.example/c_d_ now',
      'SEE <http://a.example> OR www.b.example/c_d&lowbar; NOW',
    ],
    [
      'text around other dialects',
      '> [!note]\n> see [[a page]] :smile: {{ site.x }} now\n\n# b {#c}\n\n:::tip\nd\n:::',
      '> [!note]\n> SEE [[a page]] :smile: {{ site.x }} NOW\n\n# B {#c}\n\n:::tip\nD\n:::',
    ],
    [
      'nothing that opts out',
      '<div translate="no">\n\na\n\n</div>\n\nb <span translate="no">*c*</span>',
      '<div translate="no">\n\na\n\n</div>\n\nB <span translate="no">*c*</span>',
    ],
    [
      'no code',
      '```js\nlet a\n```\n\n    b\n\n<!-- c -->\n',
      '```js\nlet a\n```\n\n    b\n\n<!-- c -->\n',
    ],
  ])('%s', async (_, source, expected) => {
    expect(await rewrite(markdown, source)).toBe(expected)
    expect(await rewrite(markdown, source, (unit) => unit)).toBe(source)
  })
})

test('marks follow their words, with the signs that the author used', async () => {
  expect(await rewrite(markdown, '_a_ ***b*** [`c` **d**](x) e', reverse)).toBe(
    'e [**d** `c`](x) ***b*** _a_',
  )
})

test('a heading that is linked to keeps its old id', async () => {
  const source = '[go](#set-up-1)\n\n# Set up\n\n# Set *up*'
  expect(await rewrite(markdown, source, always('Cài'))).toBe(
    '[Cài](#set-up-1)\n\n# Cài\n\n# <a id="set-up-1"></a>*Cài*',
  )
})

test.each(['1. a', '# a', '- a', '> a', '---', '*a* _b_ `c` [d](e) <f> &amp; ~g~ \\'])(
  'the translation %j stays text',
  async (text) => {
    expect(await textsOf(markdown, await rewrite(markdown, 'x', always(`${text} z`)))).toEqual([
      `${text} z`,
    ])
  },
)

test('a bilingual file has each translation under its original', async () => {
  const source = '# a\n\n> b [c](x)[^n]\n\n1. **d**\n2. e\n\n| f |\n|-|\n\n[^n]: g\n'
  expect(await rewrite(markdown, source, shout, { bilingual: true })).toBe(
    '# a\n\n# A\n\n> b [c](x)[^n]\n>\n> B [C](x)\n\n1. **d**  \n   **D**\n2. e  \n   E\n\n| f<br>F |\n|-|\n\n[^n]: g  \n      G\n',
  )
})

test('nesting past the limit is refused', async () => {
  const indented = Array.from({ length: 1001 }, (_, depth) => `${'  '.repeat(depth)}- a\n`).join('')
  for (const deep of [`${'>'.repeat(50_000)}a`, `${'- '.repeat(50_000)}a`, indented]) {
    await expect(async () => read(markdown, deep)).rejects.toMatchObject({ code: 'too-large' })
  }
})

const word = fc.constantFrom(
  'wild duck',
  'Fly',
  'far.',
  '“so”',
  '`x y`',
  'it[^n]',
  'a![b](c)',
  'a<!-- c -->',
  'a\\\nb',
)
const phrase = (item) =>
  fc.array(item, { minLength: 1, maxLength: 4 }).map((items) => items.join(' '))
const around = (item, ...pairs) =>
  fc.oneof(
    item,
    fc
      .tuple(fc.constantFrom(...pairs), phrase(item))
      .map(([pair, inner]) => pair.replace('…', inner)),
  )
const styled = around(around(word, '*…*', '_…_'), '**…**', '~~…~~')
const line = phrase(around(around(styled, '[…](x)', '[…][r]'), '__…__'))
const block = fc
  .tuple(fc.constantFrom('…', '- …', '> …'), line)
  .map(([shape, text]) => shape.replace('…', text))

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)]

test('any marks and any alignment give the same blocks, links and notes, and no stray sign', async () => {
  const words = [
    'vịt',
    'Trời',
    '7.',
    '.',
    '“',
    '(',
    ':',
    '!',
    '*',
    '_',
    '[',
    '#',
    '-',
    '<b>',
    '\\',
    '`',
  ]
  const fixed = (source) =>
    flatten(parseMarkdown(source))
      .filter(({ type }) => !/^(text|emphasis|strong|delete|html)$/.test(type))
      .map(({ type, url, value }) => [type, url, value].join())
      .sort()
  const shown = (source) =>
    flatten(parseMarkdown(source).children[0])
      .flatMap(({ type, value }) => (type === 'text' || type === 'inlineCode' ? value : []))
      .join('')
      .replace(/\s/g, '')

  await fc.assert(
    fc.asyncProperty(block, anyTranslator(words), async (text, translate) => {
      const source = `${text}\n\n[^n]: ?\n\n[r]: y`
      const { units } = await read(markdown, source)
      const written = await rewrite(markdown, source, translate)
      expect(fixed(written), written).toEqual(fixed(source))
      for (const unit of units.filter(({ text }) => text !== 'b')) {
        expect(shown(written), written).toContain(translate(unit).text.replace(/\s/g, ''))
      }
    }),
    { numRuns: 200 },
  )
})
