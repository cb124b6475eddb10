import type { Edit } from './splice.ts'

/** The end of `am` or `p.m.`, without a sentence's last stop. */
export const MERIDIEM = String.raw`(?:m\b|\.m\b(?:\.(?!$))?)`
const TIME = String.raw`(1[0-2]|0?[1-9])([:.]\d\d)? ?([ap])${MERIDIEM}`
const RANGE = new RegExp(String.raw`\b${TIME}( ?[-–] ?)${TIME}`, 'gi')

/** What follows a time's digits in Vietnamese. */
export function timeOfDay(hour: string, minutes: string | undefined, half: string): string {
  const [morning, afternoon] =
    hour === '12' ? ['đêm', 'trưa'] : ['sáng', Number(hour) < 7 ? 'chiều' : 'tối']
  return (minutes ? '' : 'giờ ') + (half.toLowerCase() === 'a' ? morning : afternoon)
}

function inVietnamese([hour, minutes, half]: readonly (string | undefined)[]): string {
  return `${hour!}${minutes ?? ''} ${timeOfDay(hour!, minutes, half!)}`
}

/** `9am-5pm` in Vietnamese. Models mix up its four parts. */
export function hourRanges(text: string): Edit[] {
  return Array.from(text.matchAll(RANGE), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    text: `${inVietnamese(match.slice(1, 4))} ${match[4]!.trim()} ${inVietnamese(match.slice(5))}`,
  }))
}
