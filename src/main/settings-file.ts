import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { setAside } from '../core/store/set-aside.ts'
import { defaultSettings, settingsSchema, type Settings } from '../preload/settings.ts'
import type { Notice } from '../preload/state.ts'
import { saveJson } from './save-json.ts'

const windowSchema = z.object({ width: z.int(), height: z.int(), maximized: z.boolean() })
const fileSchema = z.partial(z.extend(settingsSchema, { window: windowSchema }))

export type WindowSize = z.infer<typeof windowSchema>
type Saved = z.infer<typeof fileSchema>

export interface SettingsFile {
  readonly settings: Settings
  readonly window?: WindowSize
  readonly notices: readonly Notice[]
  readonly save: (change: Saved) => void
}

/** Reads settings.json. One that cannot be understood is set aside, and the defaults apply. */
export function openSettings(folder: string): SettingsFile {
  const path = join(folder, 'settings.json')
  const notices: Notice[] = []
  let saved: Saved = {}
  if (existsSync(path)) {
    // This drops the byte-order mark that an editor may have added.
    const text = new TextDecoder().decode(readFileSync(path))
    try {
      saved = fileSchema.parse(JSON.parse(text))
    } catch {
      notices.push({ code: 'settings-damaged', path: setAside(path) })
    }
  }
  const { window, ...settings } = saved
  const save = (change: Saved): void => saveJson(path, (saved = { ...saved, ...change }))
  return { settings: { ...defaultSettings, ...settings }, window, notices, save }
}
