import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formats } from '../../src/core/formats/registry.ts'
import { readGlossary } from '../../src/core/translate/glossary/glossary-file.ts'
import { readTmx, writeTmx } from '../../src/core/translate/memory/tmx.ts'
import { fuzzing, mutationsOf, refusedOr } from '../mutations.ts'
import { anyTranslator } from '../translate/any-translation.ts'
import { formula, note, odf, ods, p, span } from './office/odf-files.ts'
import { everyPlace, pptx, shape, slideRun, xlsx } from './office/ooxml-files.ts'
import { zip } from './office/packages.ts'
import { line, lines, makePdf } from './pdf/fixtures.ts'

const signs = [
  ...'\n\r\t <>{}[]()*_`|\\&"-:,.#!\ufeff😀',
  '\n\n',
  '-->',
  '\\N',
  '<i>',
  '</i>',
  '...',
]

const texts = {
  txt: 'Notice\n\nThe shop on the ground floor will be closed for the whole of\nthe week.\n\n- Bring a key.\n',
  srt: '1\n00:00:01,000 --> 00:00:02,000\n- <i>Wait</i> for the\nlast train...\n\n2\n00:00:02,100 --> 00:00:04,000\n...to {\\an8}<b>leave</b>\n\n3\n00:00:04,100 --> 00:00:05,000\nthe station.\nANN: ♪ Go ♪\n',
  vtt: 'WEBVTT\n\nNOTE a\n\nid\n00:01.000 --> 00:02.000 line:0\n<v Ann>Wait &amp; see <c.red>the\n\n00:02.000 --> 00:04.000\n<v Ann>train <00:03.000><ruby>go<rt>x</rt></ruby>.\n',
  ass: '[Script Info]\n\n[Events]\nFormat: Layer, Start, End, Style, Text\nDialogue: 0,0:00:01.00,0:00:02.00,A,{\\i1}Wait{\\i0} for\\Nthe\nDialogue: 0,0:00:02.00,0:00:03.00,A,train{\\p1}m 0 0{\\p0}, {\\b1}now\\h{\\r}.\n',
  html: '<!doctype html><html lang=en><title>Ducks</title><p id=a>Wild <b>ducks <a href="#a" title="Top">fly</a></b><br>far<sup><a href=#n>1</a></sup> <code>x</code><!-- c --><img alt="A duck"><ul><li>One<li>Two &amp; three</ul>',
  md: '---\ntitle: Ducks\n---\n# Wild *ducks*\n\n> See [the **guide**](#wild-ducks "Top"), [this] and ![A duck](a.png) `x`[^1]  \n> <b>now</b>.\n\n|One|Two|\n|-|-|\n|a b|c|\n\n[this]: a.md (More)\n[^1]: A note.\n',
}

/** What is read can be written with any translation, and what is written can be read. */
async function translateOrRefuse(extension, bytes, translate, bilingual) {
  const format = await formats[extension]()
  const document = await refusedOr(() => format.read(bytes))
  if (!document) return
  const written = await document.write(document.units.map(translate), { bilingual })
  await expect(format.read(written)).resolves.toHaveProperty('units')
}

const check = (extension, files, runs) =>
  fc.assert(
    fc.asyncProperty(
      files,
      anyTranslator(['vịt', 'Đến', '<b>', '-->', '&', '*'].map((word) => `${word} bay`)),
      fc.boolean(),
      async (file, ...how) => translateOrRefuse(extension, await file, ...how),
    ),
    fuzzing(runs),
  )

test.each(Object.keys(texts))('a spoilt .%s file is translated or refused', (extension) =>
  check(extension, mutationsOf(texts[extension], signs), 150),
)

/** Well-formed XML that lacks an element or attribute, or has an odd value. */
function withOddXml(entries) {
  const parts = /<([\w:]+)[^<>]*\/>|<([\w:]+)[^<>]*>[^<]*<\/\2>| (?!xmlns)[\w:]+="[^"]*"/g
  const places = Object.entries(entries).flatMap(([name, xml]) =>
    typeof xml === 'string' ? Array.from(xml.matchAll(parts), (match) => [name, match]) : [],
  )
  const value = fc.constantFrom(undefined, '', '0', '-1', '99999999999', 'x')
  return fc.tuple(fc.noBias(fc.constantFrom(...places)), value).map(([[name, match], odd]) => {
    const changed = odd === undefined ? '' : match[0].replace(/(?<==")[^"]*|(?<=>)[^<]+/, odd)
    const xml = entries[name]
    const rest = xml.slice(match.index + match[0].length)
    return zip({ ...entries, [name]: xml.slice(0, match.index) + changed + rest })
  })
}

test.each([
  ['docx', everyPlace('The gate is shut.')],
  ['pptx', pptx(shape(slideRun('The gate ') + slideRun('is shut.', ' b="1" sz="1800"')))],
  [
    'xlsx',
    xlsx([
      ['Tea', 7, '=IF(A1="Tea",B1,A2)'],
      ['Green tea', '=VLOOKUP(A2,A:B,2,0)'],
    ]),
  ],
  [
    'odt',
    odf('text', p(`The ${span('T1', 'gate')}${note('A note.')} is<text:s text:c="2"/>shut.`)),
  ],
  ['ods', ods([['Tea', formula('=[.A1]')], ['Green tea']])],
])('an odd .%s file is translated or refused', (extension, entries) =>
  check(extension, withOddXml(entries), 25),
)

test('a PDF with spoilt operations is translated or refused', () => {
  const content =
    lines(['The van left the depot at nine and came', 'back in the evening.'], 30, 300) +
    `q 1 0 0 1 5 5 cm 30 240 100 20 re S ${line('Type', 35, 245, { font: 'B' })}${line('ls', 62, 245, { font: 'C' })} Q`
  const words = [' 0 ', ' -1 ', ' 99999999 ', ' q ', ' Q ', ' BT ', ' ET ', '(', ' 0 Tz ', ' 9 Tc ']
  const pdfs = mutationsOf(content, words).map((spoilt) =>
    makePdf([spoilt.toString('latin1'), line('The end', 30, 300)]),
  )
  return check('pdf', pdfs, 10)
})

test('what is read from a spoilt TMX file survives being written', () => {
  const tmx = `<?xml version="1.0"?><tmx><header/><body>${'<tu><tuv xml:lang="en"><seg>Pay <ph>x</ph>now &amp; go.</seg></tuv><tuv lang="VI"><seg>Trả <hi>ngay</hi>.</seg></tuv></tu>'.repeat(2)}</body></tmx>`
  const files = mutationsOf(tmx, [...signs, '&#0;', '&#133;', '<![CDATA[', ']]>', '&e;'])
  const property = fc.asyncProperty(files, async (bytes) => {
    const pairs = await refusedOr(() => readTmx(bytes))
    if (pairs) expect(readTmx(Buffer.from([...writeTmx(pairs)].join('')))).toEqual(pairs)
  })
  return fc.assert(property, fuzzing(300))
})

test('a spoilt glossary gives terms on one line each, or is refused', () => {
  const csv = 'English,Vietnamese\ninvoice,hóa đơn\n"terms, conditions",điều khoản\nAcme,\n'
  const property = fc.asyncProperty(mutationsOf(csv, signs), async (bytes) => {
    for (const { english, vietnamese } of (await refusedOr(() => readGlossary(bytes, 'csv'))) ?? [])
      expect(english + vietnamese).toMatch(/^\P{Cc}+$/u)
  })
  return fc.assert(property, fuzzing(150))
})
