import { expect, test } from 'vitest'
import { isVietnamese } from '../../src/core/text/language.ts'
import { collapseLoops, hasLoop } from '../../src/core/text/repetition.ts'
import { isSyllable, placeTones } from '../../src/core/text/spelling.ts'

test('tones go on the first vowel of a final oa, oe or uy', () => {
  expect(placeTones('hoá THUỶ khoẻ hoạ')).toBe('hóa THỦY khỏe họa')
  expect(placeTones('quý hoàn thuyền ngoài huýt')).toBe('quý hoàn thuyền ngoài huýt')
})

test('syllables follow Vietnamese spelling', () => {
  expect(
    'nghiêng khuỷu gì giếng quốc Được ăn yêu xoong'.split(' ').filter((word) => !isSyllable(word)),
  ).toEqual([])
  expect('met world café street fix'.split(' ').filter(isSyllable)).toEqual([])
})

test.each([
  'Hôm nay trời đẹp.',
  'Tôi dùng laptop để gửi email.',
  'CẢM ƠN BẠN',
  'Hồ Chí Minh',
  'Xin chào',
])('%s is Vietnamese', (text) => expect(isVietnamese(text)).toBe(true))

test.each([
  'We met Nguyễn in Huế.',
  'I love phở.',
  'Trần Thị Bình can go to Đà Nẵng.',
  'The café is open.',
  'Ten men can hang on.',
  'Đà Nẵng in the rain',
])('%s is not', (text) => expect(isVietnamese(text)).toBe(false))

test('a loop is four in a row, and doubling is not one', () => {
  expect(hasLoop('đi từ từ thôi')).toBe(false)
  expect(hasLoop('1.000.000.000.000 đồng')).toBe(false)
  expect(collapseLoops('Tôi rất vui, rất vui, rất vui, rất vui hôm nay')).toBe(
    'Tôi rất vui hôm nay',
  )
})
