import { app } from '../app.svelte.ts'

/** The local midnight that began the day so many days ago. */
export function startOfDay(daysAgo: number): number {
  const now = new Date()
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime()
}

type Formats = Record<'clock' | 'date', Intl.DateTimeFormat>

/** Making a format costs far more than using it, so each is made once, and not at the start. */
const formats = (locale: string): Formats => ({
  clock: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }),
  date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }),
})
const made: Record<string, Formats> = {}

export function describeTime(time: number): string {
  const locale = app.state.language === 'en' ? 'en-GB' : 'vi'
  const { clock, date } = (made[locale] ??= formats(locale))
  const { today, yesterday } = app.words.history
  const day = time >= startOfDay(0) ? today : time >= startOfDay(1) ? yesterday : date.format(time)
  return `${day}, ${clock.format(time)}`
}
