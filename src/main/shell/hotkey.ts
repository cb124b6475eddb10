import { globalShortcut } from 'electron'
import type { SharedState } from '../shared-state.ts'

/**
 * Keeps the global key in step with the settings. Returns the way to let go of it for a while,
 * so that the field which records a new key can hear the present one.
 */
export function bindHotkey(state: SharedState, action: () => void): (suspended: boolean) => void {
  const bind = (suspended: boolean): void => {
    globalShortcut.unregisterAll()
    const { hotkey } = state.current.settings
    if (!suspended) state.update({ hotkeyRefused: hotkey !== '' && !register(hotkey, action) })
  }
  state.follow(
    ({ settings }) => settings.hotkey,
    () => bind(false),
  )
  return bind
}

function register(accelerator: string, action: () => void): boolean {
  try {
    return globalShortcut.register(accelerator, action)
  } catch {
    // Electron throws for a key that it has no name for.
    return false
  }
}
