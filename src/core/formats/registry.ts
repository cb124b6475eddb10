import type { Format } from './format.ts'

/** By file extension. Each is loaded when first used, which keeps start-up short. */
export const formats: Readonly<Record<string, () => Promise<Format>>> = {
  txt: async () => (await import('./plain-text.ts')).plainText,
}
