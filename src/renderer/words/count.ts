export const number = (n: number): string => n.toLocaleString('en')

/** An English noun with its number. */
export const count = (n: number, noun: string): string =>
  `${number(n)} ${noun}${n === 1 ? '' : 's'}`
