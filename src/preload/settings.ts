import * as z from 'zod/mini'

export const settingsSchema = z.object({
  language: z.enum(['system', 'vi', 'en']),
  theme: z.enum(['system', 'light', 'dark']),
  device: z.enum(['auto', 'cpu', 'cuda', 'dml', 'webgpu']),
  beam: z.int().check(z.minimum(1), z.maximum(16)),
  separators: z.enum(['vietnamese', 'english']),
  bilingual: z.boolean(),
  /** An Electron accelerator, or empty for none. */
  hotkey: z.string().check(z.regex(/^[!-~]{0,60}$/)),
  keepRunning: z.boolean(),
  startAtLogin: z.boolean(),
  keepHistory: z.boolean(),
  /** 0 keeps entries for ever. */
  historyDays: z.int().check(z.minimum(0)),
  welcomed: z.boolean(),
})

export type Settings = Readonly<z.infer<typeof settingsSchema>>

export const defaultSettings: Settings = {
  language: 'system',
  theme: 'system',
  device: 'auto',
  beam: 5,
  separators: 'vietnamese',
  bilingual: false,
  hotkey: 'Control+Alt+Q',
  keepRunning: true,
  startAtLogin: false,
  keepHistory: true,
  historyDays: 0,
  welcomed: false,
}
