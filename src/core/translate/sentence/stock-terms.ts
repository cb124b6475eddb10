import { MERIDIEM, timeOfDay } from '../../text/clock.ts'
import { monthNumber, SHORT_MONTH } from '../../text/dates.ts'
import { coreOf } from '../../text/edges.ts'
import { NUMBER_OR_BLANK } from '../../text/number-sign.ts'
import { slice } from '../../text/range.ts'
import { withoutAccents } from '../../text/spelling.ts'
import type { TermMatch } from '../glossary/glossary.ts'

// What has one right rendering, which models often miss. A user's glossary overrides all of it.

/** These hold only for a whole line or cell. Elsewhere the words have other senses. */
const LINES = new Map(
  Object.entries({
    'Trân trọng':
      'sincerely|yours sincerely|sincerely yours|yours faithfully|yours truly|regards|best regards|kind regards',
    'Kính gửi Quý ông/bà': 'dear sir or madam|dear sir/madam',
    'Bằng chữ': 'in words|amount in words',
    'Biên bản cuộc họp': 'meeting minutes|minutes of meeting|minutes of the meeting',
    'Tóm tắt': 'abstract',
    'Lời nói đầu': 'foreword|preface',
    'Lời cảm ơn': 'acknowledgments|acknowledgements',
    'Tạm tính': 'subtotal',
  }).flatMap(([vietnamese, english]) => english.split('|').map((line) => [line, vietnamese])),
)
/** `Sun` is as often the sun. `Thu` stays, as it is also a common Vietnamese name. */
const WEEKDAYS = new Map(
  Object.entries({
    Mon: 'Thứ Hai',
    Tue: 'Thứ Ba',
    Wed: 'Thứ Tư',
    Thu: 'Thu',
    Fri: 'Thứ Sáu',
    Sat: 'Thứ Bảy',
  }),
)

const PLACES = new Map(
  `Hà Nội, Hồ Chí Minh, Hải Phòng, Đà Nẵng, Cần Thơ, An Giang, Bà Rịa, Vũng Tàu, Bắc Giang, Bắc Kạn,
  Bạc Liêu, Bắc Ninh, Bến Tre, Bình Định, Bình Dương, Bình Phước, Bình Thuận, Cà Mau, Cao Bằng,
  Đắk Lắk, Đắk Nông, Điện Biên, Đồng Nai, Đồng Tháp, Gia Lai, Hà Giang, Hà Nam, Hà Tĩnh, Hải Dương,
  Hậu Giang, Hòa Bình, Hưng Yên, Khánh Hòa, Kiên Giang, Kon Tum, Lai Châu, Lâm Đồng, Lạng Sơn,
  Lào Cai, Nam Định, Nghệ An, Ninh Bình, Ninh Thuận, Phú Thọ, Phú Yên, Quảng Bình, Quảng Nam,
  Quảng Ngãi, Quảng Ninh, Quảng Trị, Sóc Trăng, Sơn La, Tây Ninh, Thái Bình, Thái Nguyên, Thanh Hóa,
  Tiền Giang, Trà Vinh, Tuyên Quang, Vĩnh Long, Vĩnh Phúc, Yên Bái, Biên Hòa, Đà Lạt, Hạ Long, Hội An,
  Nha Trang, Phú Quốc, Quy Nhơn, Thủ Đức`
    .split(/,\s+/)
    .map((place) => [withoutAccents(place), place]),
)

const unit = (names: string): RegExp => new RegExp(String.raw`(?<=\d[ -]?)(?:${names})\b`, 'g')
const twoDigits = (number: string | number): string => String(number).padStart(2, '0')

const WITHIN: readonly [RegExp, string | ((match: RegExpExecArray) => string)][] = [
  [/(?<=^[> ]{0,20})Dear(?= [\p{Lu}{])/gu, 'Kính gửi'],
  [/(?<=^[> ]{0,20})(?:Hi|Hello)(?= [\p{Lu}{])/gu, 'Chào'],
  [new RegExp(String.raw`^No\.(?= ?(?::|${NUMBER_OR_BLANK}\S*$))`, 'g'), 'số'],
  [/\bMr\.? (?:and|&) Mrs\b\.?/g, 'ông bà'],
  [/\bMr\.? ?\/ ?Mr?s\.?(?=:|$)/g, 'ông/bà'],
  [/\bMr\b\.?(?= \p{Lu})/gu, 'ông'],
  [/\bMr?s\b\.?(?= \p{Lu})/gu, 'bà'],
  [/\b(?:Party|PARTY) ([A-D])\b(?! [a-z]+ing)/g, ([, letter]) => `Bên ${letter!}`],
  // A model would call noon the evening, and the evening the afternoon.
  [
    new RegExp(String.raw`(?<=\b([7-9]|1[0-2])([:.]\d\d)? ?)p${MERIDIEM}`, 'gi'),
    ([, hour, minutes]) => timeOfDay(hour!, minutes, 'p'),
  ],
  // A model would keep the number and change the unit.
  [unit(String.raw`sq\.? ?ft|square f[eo]+t`), 'feet vuông'],
  [unit('ft'), 'feet'],
  [unit(String.raw`sq\.? ?mi`), 'dặm vuông'],
  [unit('lbs?'), 'pound'],
  [unit('oz'), 'ounce'],
  [
    new RegExp(String.raw`\b(\d\d?)-(${SHORT_MONTH})-(\d{4}|\d\d)\b`, 'gi'),
    ([, day, month, year]) => `${twoDigits(day!)}/${twoDigits(monthNumber(month!))}/${year!}`,
  ],
  [
    new RegExp(String.raw`^${SHORT_MONTH}(?=(?:-\d\d)?$)`, 'g'),
    ([month]) => `tháng ${monthNumber(month)}`,
  ],
  [
    new RegExp(String.raw`\b(?:${[...PLACES.keys()].join('|')})\b`, 'g'),
    ([typed]) => PLACES.get(typed)!,
  ],
]

export function stockTerms(text: string): TermMatch[] {
  const core = text.length < 40 ? coreOf(text, []) : { start: 0, end: 0 }
  const line = slice(text, core)
  const whole = WEEKDAYS.get(line) ?? LINES.get(line.toLowerCase())
  if (whole) return [{ ...core, value: whole }]
  return WITHIN.flatMap(([pattern, value]) =>
    Array.from(text.matchAll(pattern), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
      value: typeof value === 'string' ? value : value(match),
    })),
  )
}
