import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { html, xhtml } from '../../src/core/formats/html/html.ts'
import { descendants, textOf } from '../../src/core/formats/xml-tree.ts'
import { parseXml } from '../../src/core/formats/xml.ts'
import { anyTranslator } from '../translate/any-translation.ts'
import { always, read, reverse, rewrite, shout, textsOf } from './text-files.ts'

const charset = '<meta charset="utf-8"/>'
const body = async (source, translate, options) =>
  (await rewrite(html, source, translate, options)).replace(charset, '')

describe('what is read', () => {
  test.each([
    [
      'a sentence whole',
      '<p>The deli<b>very\n  is </b> <a href=x>late</a>.',
      ['The delivery is late.'],
    ],
    [
      'blocks without end tags',
      '<ul><li>One<li>Two</ul><p>Three<p>Four',
      ['One', 'Two', 'Three', 'Four'],
    ],
    ['entities', '<p>Fish &amp; chi&shy;ps&hellip; 1 < 2</p>', ['Fish & chips… 1 < 2']],
    ['lines, and paragraphs made of breaks', 'One<br>two<br> <br>Three', ['One\ntwo', 'Three']],
    [
      'a sentence without its note marks',
      'Ducks<sup><a href=#n>[1]</a></sup> fly<span class=pagenum>{12}</span> far',
      ['Ducks fly far'],
    ],
    ['a menu as items', '<a href=a>Home</a> | <a href=b>About us</a>', ['Home', 'About us']],
    [
      'spans that a style sheet sets apart',
      '<a href=a><span>1</span><span>Food</span></a>',
      ['1', 'Food'],
    ],
    ['a link around blocks', '<a href=a><h2>Title</h2><p>Text</p></a>', ['Title', 'Text']],
    [
      'the text of a drawing',
      '<svg><text>Sales</text><text>Costs</text></svg>',
      ['Sales', 'Costs'],
    ],
    ['a sentence around an icon', 'Press <svg><path d="M0"/></svg> now', ['Press now']],
    [
      'no code',
      '<script>if (a<b) go("<p>Hi")</script><style>p{}</style><pre>ls</pre><textarea>Hi</textarea>',
      [],
    ],
    [
      'nothing that opts out',
      '<p translate=no title=No>No<p>Yes<div class=notranslate><p>No</div>',
      ['Yes'],
    ],
    [
      'readable attributes',
      '<meta name=description content=Ducks><meta name=viewport content=wide><img src=a.png alt="A duck"><input type=submit value=Go><input value=id placeholder=Name>',
      ['Ducks', 'A duck', 'Go', 'Name'],
    ],
  ])('%s', async (_, source, texts) => {
    expect(await textsOf(html, source)).toEqual(texts)
  })

  test('code, names that opt out and foreign words are verbatim', async () => {
    const source =
      'Run <code>ls</code> on <span translate="no">Red Hat</span> <i lang="fr">vite</i>'
    const { units } = await read(html, source)
    expect(units[0].marks.map(({ kind }) => kind)).toEqual(['verbatim', 'verbatim', 'verbatim'])
    expect(await body(source)).toBe(source.replace('Run', 'RUN').replace(' on ', ' ON '))
  })
})

describe('what is written', () => {
  test.each([
    [
      '<p>one <a href="x" title=\'a "b"\'>two</a> <b>three</b></p >',
      '<p><b>three</b> <a href="x" title="&quot;b&quot; a">two</a> one</p >',
    ],
    [
      '<li>\r\n <a href=x><img src=i> one two</a>\r\n</li>',
      '<li>\r\n <a href=x><img src=i> two one</a>\r\n</li>',
    ],
    ['one <a href=x><img src=i>two</a>', '<a href=x><img src=i>two</a> one'],
    ['<span>a b<br></span><span>c d<br></span>', '<span>b a<br></span><span>d c<br></span>'],
    ['one two<BR clear=all>three four', 'two one<BR clear=all>four three'],
    ['<table>one two<tr><td>a b</table></body>c d', '<table>two one<tr><td>b a</table></body>d c'],
  ])('markup follows its words in %j', async (source, expected) => {
    expect(await body(source, reverse)).toBe(expected)
  })

  test('a picture keeps the spaces around it', async () => {
    expect(await body('press <img src=i> now')).toBe('PRESS <img src=i> NOW')
  })

  test('a translation stays text', async () => {
    expect(await body('<p title=a>b', always('"><script>&'))).toBe(
      '<p title="&quot;&gt;&lt;script&gt;&amp;">"&gt;&lt;script&gt;&amp;',
    )
  })

  test('the language becomes Vietnamese, and the encoding is declared', async () => {
    expect(
      await rewrite(html, '<!doctype html><html><head><title>Hi</title><p lang=en-GB>Hi'),
    ).toBe(`<!doctype html><html lang="vi"><head>${charset}<title>HI</title><p lang="vi">HI`)
  })

  test.each([
    ['utf8', ''],
    ['win1252', ''],
    ['win1252', '<meta charset=windows-1252>'],
    ['win1252', '<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">'],
    ['utf16', '<meta charset=utf-8>'],
  ])('%s with %j becomes UTF-8', async (encoding, meta) => {
    const page = `<html><head>${meta}</head><p>The café opens at nine, and it’s “full” by ten.</p>`
    const written = await rewrite(html, iconv.encode(page, encoding))
    expect(written).toContain('THE CAFÉ OPENS AT NINE, AND IT’S “FULL”')
    expect(written.match(/charset="?[\w-]+/g)).toEqual([expect.stringContaining('utf-8')])
  })

  test('a bilingual page has each original once, and no id twice', async () => {
    const source =
      '<title>Ducks</title><p>See <a id=a href=x>this</a>.<sup><a href=#n>1</a></sup></p>'
    expect(await body(source, shout, { bilingual: true })).toBe(
      '<title>Ducks / DUCKS</title><p>See <a id=a href=x>this</a>.<sup><a href=#n>1</a></sup>' +
        ' <span lang="vi" style="display:block;margin:0.2em 0 0.8em">SEE <a  href=x>THIS</a>.</span></p>',
    )
  })
})

test('nesting past the limit is refused, but unclosed tags are not nesting', async () => {
  const nested = (depth) => `${'<b>x '.repeat(depth)}${'</b>'.repeat(depth)}`
  await expect(async () => read(html, nested(1001))).rejects.toMatchObject({ code: 'too-large' })
  expect(await rewrite(html, nested(1000))).toContain('X')
  expect(await textsOf(html, '<p><font>Hi'.repeat(3000))).toHaveLength(3000)
})

const { content } = fc.letrec((tie) => ({
  content: fc.array(tie('node'), { minLength: 1, maxLength: 5 }).map((nodes) => nodes.join('')),
  node: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'content' },
    fc.constantFrom(
      'wild duck',
      'Fly',
      ' ',
      ' ',
      '. ',
      '&lt;',
      '<br/>',
      '<!-- c -->',
      '<![CDATA[a<b]]>',
    ),
    fc.constantFrom(
      '<img id="@" alt="A duck"/>',
      '<code id="@">x y</code>',
      '<sup><a id="@" href="#n">1</a></sup>',
    ),
    fc
      .tuple(
        fc.constantFrom('b', 'i', 'a id="@" title="More"', 'span id="@"', 'p id="@"'),
        tie('content'),
      )
      .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`),
  ),
}))

test('any marks and any alignment give well-formed markup, with no link or note lost', async () => {
  const words = ['vịt', 'Trời', '7', '.', '<b>', '&amp;', '"', ']]>']
  const ids = (root) =>
    descendants(root)
      .flatMap(({ attributes }) => attributes.id ?? [])
      .sort()
  await fc.assert(
    fc.asyncProperty(
      content,
      anyTranslator(words),
      fc.boolean(),
      async (inner, translate, bilingual) => {
        let count = 0
        const source = `<div>${inner.replaceAll('@', () => count++)}</div>`
        const root = parseXml(await rewrite(xhtml, source, translate, { bilingual }))
        expect(ids(root)).toEqual(ids(parseXml(source)))
        for (const code of descendants(root, 'code')) expect(textOf(code)).toBe('x y')
        expect(await rewrite(xhtml, source, (unit) => unit)).toBe(source)
      },
    ),
    { numRuns: 400 },
  )
})
