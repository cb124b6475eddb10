import { app } from '../app.svelte.ts'

/** The local midnight that began the day so many days ago. */
export function startOfDay(daysAgo: number): number {
  const now = new Date()
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime()
}

/** Making a format costs far more than using it, and a list uses these on every row. */
const formats = (locale: string): Record<'clock' | 'date', Intl.DateTimeFormat> => ({
  clock: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }),
  date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }),
})
const byLanguage = { en: formats('en-GB'), vi: formats('vi') }

export function describeTime(time: number): string {
  const { clock, date } = byLanguage[app.state.language]
  const { today, yesterday } = app.words.history
  const day = time >= startOfDay(0) ? today : time >= startOfDay(1) ? yesterday : date.format(time)
  return `${day}, ${clock.format(time)}`
}
