import iconv from 'iconv-lite'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { VIETNAMESE } from '../pipeline/models.ts'
import { workplace } from './dich.ts'

test('--text prints one line of Vietnamese, and nothing else', () => {
  const { status, stdout, stderr } = workplace().dich([
    'translate',
    '--text',
    'The river is rising.',
  ])
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toMatch(/^[^\n]*sông[^\n]*\n$/i)
})

test('--lines gives one line for each line, where plain input is unwrapped', () => {
  const { dich } = workplace()
  const input = 'Please send the\nreport today.\n\n42\n'
  expect(dich(['translate', '--lines'], input).stdout).toMatch(/^.+\n.+\n\n42\n$/)
  expect(dich(['translate'], input).stdout).toMatch(/^.+\n\n42\n$/)
})

test('several cores give the same lines as one', () => {
  const input = Array.from(
    { length: 200 },
    (_, i) => `Parcel ${i} left the depot${' very'.repeat(i % 3)} late.\n`,
  ).join('')
  const [one, two] = ['1', '2'].map(
    (threads) => workplace().dich(['translate', '--lines', '--threads', threads], input).stdout,
  )
  expect(one.split('\n')).toHaveLength(201)
  expect(two).toBe(one)
})

test('--json pairs sentences and carries their flags', () => {
  const { stdout } = workplace().dich([
    'translate',
    '--json',
    '--text',
    'Hello. We leave on 03/04/2027.',
  ])
  const { translation, sentences } = JSON.parse(stdout)
  expect(sentences.map(({ source }) => source)).toEqual(['Hello.', 'We leave on 03/04/2027.'])
  expect(sentences.map((sentence) => sentence.translation).join(' ')).toBe(translation)
  expect(sentences[1].flags).toContain('ambiguous-date')
})

test('a text file translates the same in every encoding', () => {
  const encodings = [
    ['utf8'],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['utf16le'],
    ['utf16be'],
    ['win1252'],
  ]
  const files = encodings.map(([name, addBOM], i) => [
    `${i}.txt`,
    iconv.encode('The café opens at 9.\r\n', name, { addBOM }),
  ])
  const { dich, read } = workplace(Object.fromEntries(files))
  expect(dich(['translate', '.']).status).toBe(0)
  expect(read('0.vi.txt')).toMatch(/^[^\n]*9[^\n]*\r\n$/)
  expect(files.map((_, i) => read(`${i}.vi.txt`))).toEqual(files.map(() => read('0.vi.txt')))
})

test('a result cannot be named as another kind of file', () => {
  const { dich } = workplace({ 'a.md': 'Good morning.' })
  expect(dich(['translate', 'a.md', '-o', 'a.pdf'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('End its name in .md'),
  })
})

test('a result is replaced only with --force, and the original never', () => {
  const { dich, read } = workplace({ 'a.txt': 'Good morning.', 'a.vi.txt': 'mine' })
  expect(dich(['translate', 'a.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  })
  expect(read('a.vi.txt')).toBe('mine')
  expect(dich(['translate', 'a.txt', '--force', '-o', './a.txt']).status).toBe(1)
  expect(read('a.txt')).toBe('Good morning.')
  expect(dich(['translate', 'a.txt', '--force', '--bilingual']).status).toBe(0)
  expect(read('a.vi.txt')).toMatch(/^Good morning\.\n.+$/)
})

test('--force does not replace a file that was named too', () => {
  const { dich, read } = workplace({ 'a.txt': 'Good morning.', 'a.vi.txt': 'Keep me.' })
  const { status, stderr } = dich(['translate', 'a.txt', 'a.vi.txt', '--force'])
  expect([status, read('a.vi.txt')]).toEqual([1, 'Keep me.'])
  expect(stderr).toContain('also to be translated')
})

test('a folder with no document does not stop the others', () => {
  const { dich, list } = workplace({ 'a/one.txt': 'Good morning.', 'b/tool.exe': '' })
  expect(dich(['translate', 'a', 'b']).status).toBe(0)
  expect(list()).toContain(join('a', 'one.vi.txt'))
  expect(dich(['translate', 'b']).stderr).toContain('holds no document')
})

test('a folder is mirrored under -o, without earlier results or lock files', () => {
  const { dich, folder, read } = workplace({
    'in/a.txt': 'Thank you.',
    'in/a.vi.txt': 'x',
    'in/~$b.docx': 'x',
    'in/sub/b.txt': 'Good night.',
  })
  expect(dich(['translate', 'in', '-o', 'out']).status).toBe(0)
  expect(readdirSync(join(folder, 'out'), { recursive: true }).sort()).toEqual([
    'a.vi.txt',
    'sub',
    join('sub', 'b.vi.txt'),
  ])
  expect(read('out/a.vi.txt')).toMatch(VIETNAMESE)
})

test('one bad file does not stop the others', () => {
  const { dich, list } = workplace({ 'empty.txt': '', 'good.txt': 'Thank you.' })
  expect(dich(['translate', 'empty.txt', 'good.txt']).status).toBe(1)
  expect(list()).toEqual(['empty.txt', 'good.txt', 'good.vi.txt'])
})

test.each([
  [['translate', 'absent.txt'], 1, /absent\.txt.*no such file/],
  [['translate', 'a.txt', '-o', 'nowhere/b.txt'], 1, /folder does not exist/],
  [['translate', 'a.txt', '--model', 'absent'], 1, /absent/],
  [['translate', 'a.txt', '--model', '.'], 1, /config\.json/],
  [['translate', 'a.xyz'], 1, /a\.xyz.*cannot be translated/],
  [['translate', '--beem', '2'], 2, /unknown option '--beem'/],
  [['translate', '--beam', '0'], 2, /whole number/],
  [['translate', 'a.txt', '--text', 'Hi'], 2, /not both/],
  [['translat'], 2, /unknown command/],
])('%j exits %i with one line', (args, code, cause) => {
  const { dich, list } = workplace({ 'a.txt': 'Hello.', 'a.xyz': 'Hello.' })
  const { status, stdout, stderr } = dich(args)
  expect([status, stdout]).toEqual([code, ''])
  expect(stderr).toMatch(/^dich: [^\n]+\n$/)
  expect(stderr).toMatch(cause)
  expect(list()).toEqual(['a.txt', 'a.xyz'])
})

test('the runtime writes no telemetry files', () => {
  const { dich, folder, list } = workplace()
  const home = {
    HOME: folder,
    XDG_CACHE_HOME: folder,
    TMPDIR: folder,
    ORT_DISABLE_TELEMETRY: '',
    CI: '',
  }
  expect(dich(['translate', '--text', 'Hello.'], '', home).status).toBe(0)
  expect(list()).toEqual([])
})

test('--glossary and --memory are obeyed, and a bad one is named', () => {
  const unit =
    '<tu><tuv xml:lang="en"><seg>Go.</seg></tuv><tuv xml:lang="vi"><seg>Biến.</seg></tuv></tu>'
  const { dich } = workplace({
    'g.csv': 'car;xế hộp',
    'bad.csv': 'car,xe\ncar,ô tô',
    'm.tmx': `<tmx><body>${unit}</body></tmx>`,
  })
  const text = ['translate', '--text', 'Go. I need a car.']
  expect(dich([...text, '--glossary', 'g.csv', '--memory', 'm.tmx']).stdout).toMatch(
    /^Biến\. .*xế hộp/,
  )
  expect(dich([...text, '--glossary', 'bad.csv'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.csv.*row 1.*row 2/),
  })
})
