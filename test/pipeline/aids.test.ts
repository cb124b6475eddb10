import { describe, expect, test } from 'vitest'
import { slice } from '../../src/core/text/range.ts'
import { buildGlossary } from '../../src/core/translate/glossary/glossary.ts'
import { buildMemory } from '../../src/core/translate/memory/memory.ts'
import { brokenModel, count, useTranslator } from './models.ts'

const glossaryOf = (terms) =>
  buildGlossary(Object.entries(terms).map(([english, vietnamese]) => ({ english, vietnamese })))
const glossary = glossaryOf({
  car: 'xế hộp',
  'car park': 'bãi đỗ',
  company: 'hãng',
  Apple: '',
  IT: 'CNTT',
  culture: 'văn hoá',
  'follow-up': 'tái khám',
  'COVID-19': 'cô-vít 19',
  child: 'con trẻ',
})

test.each([
  ['Two CARS stood in the Car Parks.', ['CARS', 'Car Parks']],
  ['Companies sell carpets to children.', ['Companies', 'children']],
  ['Apple ate an apple; IT saw it.', ['Apple', 'IT']],
  ['Book a follow up for COVID-19.', ['follow up', 'COVID-19']],
])('finds the terms of %s', (text, typed) => {
  expect(glossary.find(text, []).map((match) => slice(text, match))).toEqual(typed)
})

describe('with builtin', () => {
  const { translator, translate, vi } = useTranslator()

  test('a term takes the place of the model’s own words, and the rest stays', async () => {
    const text = await vi('My father bought a new car in 2019.', { glossary })
    expect(text).toMatch(/mua .*xế hộp mới/)
    expect(text).not.toMatch(/\bxe\b|ô tô/)
  })

  test('a term takes the capitals of its place, and keeps its spelling', async () => {
    expect(await vi('Culture is important.', { glossary })).toMatch(/^Văn hoá /)
    expect(await vi('Cars', { glossary })).toBe('Xế hộp')
    expect(await vi('WE SELL CARS HERE', { glossary })).toContain('XẾ HỘP')
  })

  test('a term inside a link is left alone', async () => {
    expect(await vi('See https://a.example/car today.', { glossary })).not.toContain('xế')
  })

  test('memory beats glossary, however the sentence is typeset', async () => {
    const memory = buildMemory([
      { english: "It's my car. Go.", vietnamese: 'Ô tô của tớ đấy. Đi đi.' },
    ])
    const { text, sentences } = await translate('Go. It’s  my car.', { glossary, memory })
    expect(text).toBe('Đi đi. Ô tô của tớ đấy.')
    expect(sentences.map(({ remembered }) => remembered)).toEqual([true, true])
  })

  test('changing either leaves nothing stale in the cache', async () => {
    const [cache, source] = [new Map(), 'I like the car.']
    const plain = await vi(source, { cache })
    expect(await vi(source, { cache, glossary })).toContain('xế hộp')
    expect(await vi(source, { cache, glossary: glossaryOf({ car: 'bốn bánh' }) })).toContain(
      'bốn bánh',
    )
    expect(
      await vi(source, {
        cache,
        memory: buildMemory([{ english: source, vietnamese: 'Xe đẹp.' }]),
      }),
    ).toBe('Xe đẹp.')
    expect(await vi(source, { cache })).toBe(plain)
  })

  test('a person’s translation can be linked word by word', async () => {
    const [english, vietnamese] = ['She bought a new house.', 'Chị ấy vừa mua một căn nhà mới.']
    const links = await translator().align(english, vietnamese)
    expect(
      slice(english, links.find(({ target }) => slice(vietnamese, target) === 'mới').source),
    ).toBe('new')
  })

  test('diverging alternatives each take another next word', async () => {
    const { sentences } = await translate('This is a big problem.', {
      prefix: 'Đây là',
      alternatives: 4,
      diverge: true,
    })
    const { alternatives } = sentences[0]
    expect(alternatives.length).toBeGreaterThanOrEqual(3)
    for (const wording of alternatives) expect(wording).toMatch(/^Đây là\P{L}/u)
    expect(new Set(alternatives.map((wording) => wording.split(' ')[2])).size).toBe(
      alternatives.length,
    )
  })
})

describe('with a model that ignores its source', () => {
  const { vi } = useTranslator(brokenModel(/encoder_attn\.out_proj/))

  test('every term still appears', async () => {
    const text = await vi('Apple is a company that lost 3 cars to COVID-19.', { glossary })
    expect(
      ['Apple', 'hãng', 'xế hộp', 'cô-vít 19', '3'].map((part) =>
        count(text.toLowerCase(), part.toLowerCase()),
      ),
    ).toEqual([1, 1, 1, 1, 1])
  })
})
