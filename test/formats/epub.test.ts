import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openArchive } from '../../src/core/formats/archive.ts'
import { epub } from '../../src/core/formats/epub/epub.ts'
import { parseXml } from '../../src/core/formats/xml.ts'
import { anyTranslator } from '../translate/any-translation.ts'
import { shout } from './text-files.ts'

const page = (body) =>
  `<html xmlns="http://www.w3.org/1999/xhtml" xml:lang="en"><head><title/></head><body>${body}</body></html>`
const item = (id, href, type = 'application/xhtml+xml') =>
  `<item id="${id}" href="${href}" media-type="${type}"/>`

const files = {
  mimetype: 'application/epub+zip',
  'META-INF/container.xml':
    '<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>',
  'book/a.opf': `<o:package xmlns:o="http://www.idpf.org/2007/opf" xmlns:d="http://purl.org/dc/elements/1.1/" xmlns="http://www.idpf.org/2007/opf">
    <metadata><d:title>Ducks&hellip;</d:title><d:creator>Ann Lee</d:creator><d:language>en</d:language></metadata>
    <manifest>${item('n', 'toc.ncx', 'application/x-dtbncx+xml')}${item('b', '../two.html')}${item('a', 'part%20one.xhtml')}${item('x', 'gone.xhtml')}${item('c', 'cover.xhtml')}</manifest>
    <spine><itemref idref="a"/><itemref idref="b"/></spine></o:package>`,
  'book/toc.ncx':
    '<ncx xml:lang="en"><docAuthor><text>Ann Lee</text></docAuthor><navLabel><text>Part one</text></navLabel></ncx>',
  'book/part one.xhtml': page(
    '<h1 id="a">Wild<a id="p1"/> ducks</h1><p>They fly.<a epub:type="noteref" href="#n">1</a></p>',
  ),
  'two.html': page('<p>The end</p>'),
  'book/cover.xhtml': page('<img src="cover.png"/>'),
  'book/style.css': 'p { margin: 0 }',
}

async function book(extra = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0 })
  for (const [name, text] of Object.entries({ ...files, ...extra }))
    await writer.add(name, new TextReader(text))
  return writer.close()
}

async function unpack(bytes) {
  const archive = await openArchive(bytes)
  const entries = archive.names.map(async (name) => [
    name,
    Buffer.from(await archive.read(name)).toString(),
  ])
  return Object.fromEntries(await Promise.all(entries))
}

const encryption = (uri) => ({
  'META-INF/encryption.xml': `<encryption xmlns:e="http://www.w3.org/2001/04/xmlenc#"><e:CipherReference URI="${uri}"/></encryption>`,
})

test('the title, the chapters in reading order and the contents are read', async () => {
  const { units } = await epub.read(await book())
  expect(units.map(({ text }) => text)).toEqual([
    'Ducks…',
    'Wild ducks',
    'They fly.',
    'The end',
    'Part one',
  ])
})

test('a book comes back in Vietnamese, with all else as it was', async () => {
  const document = await epub.read(await book())
  const bytes = await document.write(document.units.map(shout))
  expect((await epub.read(bytes)).units).toEqual(document.units.map(shout))
  expect(Buffer.from(bytes).toString('latin1', 30, 58)).toBe('mimetypeapplication/epub+zip')

  const written = await unpack(bytes)
  expect(Object.keys(written)).toEqual(Object.keys(files))
  for (const name of ['book/cover.xhtml', 'book/style.css']) expect(written[name]).toBe(files[name])
  expect(written['book/a.opf']).toContain('<d:creator>Ann Lee</d:creator><d:language>vi<')
  expect(written['two.html']).toBe(page('<p>THE END</p>').replace('"en"', '"vi"'))
})

test('a bilingual book is well-formed, and has both languages in its contents', async () => {
  const document = await epub.read(await book())
  const written = await unpack(await document.write(document.units.map(shout), { bilingual: true }))
  expect(written['book/toc.ncx']).toContain('Part one / PART ONE')
  expect(written['book/part one.xhtml']).toMatch(/They fly\..*THEY FLY\./)
  expect(parseXml(written['book/part one.xhtml']).name).toBe('html')
})

test('a book with DRM is refused, but one with obfuscated fonts is not', async () => {
  const locked = epub.read(await book(encryption('book/part%20one.xhtml')))
  await expect(locked).rejects.toMatchObject({ code: 'encrypted' })
  expect((await epub.read(await book(encryption('book/font.otf')))).units).toHaveLength(5)
})

test('a book that is cut short, or lacks its package, is refused', async () => {
  for (const bytes of [
    (await book()).slice(0, 900),
    await book({ 'META-INF/container.xml': '<container/>' }),
  ]) {
    await expect(epub.read(bytes)).rejects.toMatchObject({ code: 'damaged' })
  }
})

test('any translation gives a book whose parts are well-formed, with every id and link', async () => {
  const document = await epub.read(await book())
  const translator = anyTranslator(['vịt', '<b>', '&', '"', ']]>', '.'])
  const property = fc.asyncProperty(translator, fc.boolean(), async (translate, bilingual) => {
    const parts = await unpack(await document.write(document.units.map(translate), { bilingual }))
    for (const name of ['book/toc.ncx', 'book/part one.xhtml', 'two.html']) parseXml(parts[name])
    expect(parts['book/part one.xhtml'].match(/(id|href)="[^"]*"/g)).toEqual([
      'id="a"',
      'id="p1"',
      'href="#n"',
    ])
  })
  await fc.assert(property, { numRuns: 30 })
})
