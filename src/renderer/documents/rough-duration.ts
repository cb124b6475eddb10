/** Rounded as coarsely as the estimate deserves, so that the figure does not flicker. */
export function roughDuration(seconds: number, language: string): string {
  const [amount, unit] =
    seconds <= 55
      ? [Math.max(5, Math.ceil(seconds / 5) * 5), 'second']
      : seconds < 5400
        ? [Math.round(seconds / 60), 'minute']
        : [Math.round(seconds / 1800) / 2, 'hour']
  return amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })
}
