import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { markTree, textOf } from '../../src/core/formats/mark-tree.ts'
import { matchRanges, slice } from '../../src/core/text/range.ts'
import { projectMarks } from '../../src/core/translate/project-marks.ts'
import { anyTranslator } from './any-translation.ts'

const brackets = { style: '{}', link: '[]', verbatim: '‹›' }

/** `{style}`, `[link]`, `‹verbatim›` and `^` for an anchor. */
function parse(marked) {
  const marks = []
  const open = []
  let text = ''
  for (const sign of marked) {
    const kind =
      sign === '^' ? 'anchor' : Object.keys(brackets).find((k) => brackets[k][0] === sign)
    if (kind) marks.push({ kind, id: marks.length, start: text.length, end: text.length })
    if (kind && kind !== 'anchor') open.push(marks.at(-1))
    else if ('}]›'.includes(sign)) open.pop().end = text.length
    else if (!kind) text += sign
  }
  return { text, marks }
}

function print(nodes) {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node
      const pair = brackets[node.mark.kind]
      return pair ? pair[0] + print(node.children) + pair[1] : '^'
    })
    .join('')
}

/** `origins` has, for each word of the target, a source word's index or a map from index to weight. */
function project(marked, text, origins) {
  const unit = parse(marked)
  const [from, to] = [unit.text, text].map((side) => matchRanges(side, /[\p{L}\p{N}]+/gu))
  const links = origins.flatMap((origin, index) =>
    Object.entries(typeof origin === 'number' ? { [origin]: 0.9 } : origin).map(([at, weight]) => ({
      source: from[at],
      target: to[index],
      weight,
    })),
  )
  const whole = (side) => ({ start: 0, end: side.length })
  const sentences = [{ source: whole(unit.text), target: whole(text), links }]
  return print(markTree(projectMarks(unit, { text, sentences })))
}

describe('marks return to the matching words', () => {
  test.each([
    ['A {red} car.', 'Một chiếc xe {màu đỏ}.', [0, 2, 2, 1, 1]],
    ['Read the [user guide].', 'Đọc [hướng dẫn sử dụng].', [0, 3, 3, 2, 2]],
    ['{The new} car', '{Chiếc} xe {mới}', [0, 2, 1]],
    ['[The new] car', '[Chiếc] xe mới', [0, 2, { 1: 0.6, 2: 0.3 }]],
    ['See [{this} page]', 'Xem [trang {này}]', [0, 2, 1]],
    ['Wild [ducks]^ fly.', '[Vịt] trời^ bay.', [1, 0, 2]],
    ['^Ducks fly.^', '^Vịt bay.^', [0, 1]],
    ['The [‹run›] command', 'Lệnh [‹run›]', [2, 1]],
    ['Page ^‹7›^ follows', 'Tiếp theo là trang ^‹7›^', [2, 2, 2, 0, 1]],
    ['Drink H{2}O daily', 'Uống H{2}O mỗi ngày', [0, 1, 2, 2]],
    ['The 1{st} day', 'Ngày đầu', [2, 1]],
    ['{O}ld houses', '{N}hà cũ', [1, 0]],
    ['{Note:} it rains.', '{Lưu ý:} trời mưa.', [0, 0, 1, 2]],
    ['Ask {Marta} now', 'Hỏi {Marta} ngay', [0, 0, 2]],
    ['The [hospital] opened', '[Bệnh viện] mở cửa', [{ 1: 0.3, 2: 0.5 }, 1, 2, 2]],
    ['Use [tools] daily', 'Dùng [các công cụ] mỗi ngày', [0, 0, 1, 1, 2, 2]],
    ['{Big }{dogs}', '{Chó }{to}', [1, 0]],
  ])('%s', (source, expected, origins) => {
    expect(project(source, parse(expected).text, origins)).toBe(expected)
  })

  test('a syllable with divided votes stays with its word', () => {
    expect(
      project('A {university} here', 'Trường đại học đây', [1, { 0: 0.5, 1: 0.4 }, 1, 2]),
    ).toBe('{Trường đại học} đây')
  })

  test('a link with no word left, and a dropped verbatim part, are added at the end', () => {
    expect(project('[ice] [cream]', 'kem', [0])).toBe('[kem] [cream]')
    expect(project('Run ‹ls›', 'Chạy', [0])).toBe('Chạy ‹ls›')
  })
})

const { inline } = fc.letrec((tie) => ({
  inline: fc.array(tie('node'), { minLength: 1, maxLength: 5 }).map((nodes) => nodes.join('')),
  node: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'inline' },
    fc.constantFrom('duck ', 'Wild', ' ', '. ', '\n', '7', ', ', '^', '‹ls›', '‹a b›', '‹7›'),
    fc
      .tuple(fc.constantFrom('{}', '[]'), tie('inline'))
      .map(([p, body]) => `${p[0]}a${body}${p[1]}`),
  ),
}))

/** Nested marks of all kinds, and styles that cross them. */
const anyUnit = fc
  .tuple(inline, fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 }))
  .map(([marked, spans]) => {
    const { text, marks } = parse(marked)
    for (const span of spans) {
      const [start, end] = span.map((at) => at % (text.length + 1)).sort((a, b) => a - b)
      marks.push({ kind: 'style', id: marks.length, start, end })
    }
    return { text, marks }
  })

const flatten = (nodes) => nodes.flatMap((n) => (n.mark ? [n, ...flatten(n.children)] : []))

test('any marks and any alignment keep every promise', () => {
  fc.assert(
    fc.property(anyUnit, anyTranslator(), (unit, translate) => {
      const result = translate(unit)
      const tree = markTree(result)
      const nodes = flatten(tree)
      expect(textOf(tree)).toBe(result.text)

      for (const mark of unit.marks) {
        const texts = nodes.filter((n) => n.mark.id === mark.id).map((n) => textOf(n.children))
        const pieces = result.marks.filter(({ id }) => id === mark.id)
        expect(texts.join('')).toBe(pieces.map((piece) => slice(result.text, piece)).join(''))
        if (mark.kind === 'link') expect(texts).toEqual([expect.stringMatching(/[^]/)])
        if (mark.kind === 'verbatim') expect(texts).toEqual([slice(unit.text, mark)])
        if (mark.kind === 'anchor') expect(texts).toEqual([''])
      }
      const anchors = (marks) => marks.filter(({ kind }) => kind === 'anchor').map(({ id }) => id)
      expect(anchors(nodes.map(({ mark }) => mark))).toEqual(anchors(unit.marks))

      // Nothing enters a link that was not in it, or a note's link could end up inside another.
      for (const { mark, children } of nodes.filter((node) => node.mark.kind === 'link')) {
        for (const inner of flatten(children).map((node) => unit.marks[node.mark.id])) {
          if (inner.kind !== 'link' && inner.kind !== 'anchor') continue
          expect(inner.start).toBeGreaterThanOrEqual(unit.marks[mark.id].start)
          expect(inner.end).toBeLessThanOrEqual(unit.marks[mark.id].end)
        }
      }
    }),
    { numRuns: 500 },
  )
})

test('in one sentence of thousands of words, every link and style still finds its word', () => {
  const words = Array.from({ length: 4000 }, (_, i) => ({ start: 3 * i, end: 3 * i + 2 }))
  // Each pair of words changes places.
  const links = words.map((source, i) => ({ source, target: words[i ^ 1], weight: 0.9 }))
  const marks = words.map((word, id) => ({ ...word, id, kind: id % 4 ? 'link' : 'style' }))
  const whole = { start: 0, end: words.at(-1).end }
  const unit = { text: 'go '.repeat(4000).trim(), marks }
  const translation = {
    text: 'đi '.repeat(4000).trim(),
    sentences: [{ source: whole, target: whole, links }],
  }
  expect(projectMarks(unit, translation).marks).toEqual(
    marks.map((mark) => ({ ...mark, ...words[mark.id ^ 1] })),
  )
})
