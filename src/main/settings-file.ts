import Store from 'electron-store'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { setAside } from '../core/store/set-aside.ts'
import { defaultSettings, settingsSchema, type Settings } from '../preload/settings.ts'
import type { Notice } from '../preload/state.ts'
import { logError } from './log.ts'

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
  try {
    return read(folder)
  } catch {
    const path = setAside(join(folder, 'settings.json'))
    return { ...read(folder), notices: [{ code: 'settings-damaged', path }] }
  }
}

function read(folder: string): SettingsFile {
  const store = new Store<Saved>({
    cwd: folder,
    name: 'settings',
    configFileMode: 0o600,
    // Trimming drops the byte-order mark that an editor may have added.
    deserialize: (text) => JSON.parse(text.trim()) as Saved,
  })
  const { window, ...settings } = fileSchema.parse(store.store)
  const save = (change: Saved): void => {
    try {
      store.set(change)
    } catch (error) {
      // On a full disk the change still holds until the app quits.
      logError(error)
    }
  }
  return { settings: { ...defaultSettings, ...settings }, window, notices: [], save }
}
