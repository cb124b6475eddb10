import fc from 'fast-check'
import { matchRanges, slice } from '../../src/core/text/range.ts'
import { projectMarks } from '../../src/core/translate/project-marks.ts'

const syllables = ['vịt', 'trời', 'bay', 'Đến', '7', ',', '.', '“', '(', ')']

/** A function that translates any unit into any words, with any links between them. */
export function anyTranslator(words = syllables) {
  const sentence = fc.record({
    words: fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 9 }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.double({ min: 0, max: 1 })), { maxLength: 20 }),
    keepsVerbatim: fc.boolean(),
  })
  return fc.array(sentence, { minLength: 1, maxLength: 5 }).map((plans) => (unit) => {
    let text = ''
    let copied = 0
    const pattern = /\S(?:[^\n\t.]*[^\s.])?\.?/g
    const sentences = matchRanges(unit.text, pattern).map((source, index) => {
      const plan = plans[(index + unit.text.length) % plans.length]
      const kept = unit.marks
        .filter((m) => m.kind === 'verbatim' && m.start >= source.start && m.end <= source.end)
        .map((mark) => slice(unit.text, mark))
      text += unit.text.slice(copied, source.start)
      copied = source.end
      const start = text.length
      text += [...(plan.keepsVerbatim ? kept.reverse() : []), ...plan.words].join(' ')
      const target = { start, end: text.length }
      const [from, to] = [wordsOf(unit.text, source), wordsOf(text, target)]
      const links = plan.links.map(([a, b, weight]) => ({
        source: from[a % from.length],
        target: to[b % to.length],
        weight,
      }))
      return { source, target, links, flags: [], confidence: 1, alternatives: [] }
    })
    return projectMarks(unit, { text: text + unit.text.slice(copied), sentences })
  })
}

function wordsOf(text, { start, end }) {
  return matchRanges(text.slice(start, end), /\S+/g).map((word) => ({
    start: word.start + start,
    end: word.end + start,
  }))
}
