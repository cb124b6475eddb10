import { app, nativeTheme, shell } from 'electron'
import { defaultModel } from '../core/models/model-store.ts'
import { dataFolder } from '../core/paths.ts'
import { settingsSchema, type Settings } from '../preload/settings.ts'
import type { Language } from '../preload/state.ts'
import { broadcast, type Handlers } from './ipc.ts'
import type { Parts } from './parts.ts'
import type { SettingsFile } from './settings-file.ts'
import { SharedState } from './shared-state.ts'
import { commandLine, flags, launchCommand } from './shell/launch-command.ts'
import { setStartAtLogin } from './shell/login-item.ts'

type SettingsHandlers = Pick<
  Handlers,
  'changeSettings' | 'restartEngine' | 'dismissNotices' | 'openDataFolder'
>

export function languageFor(setting: Settings['language']): Language {
  if (setting !== 'system') return setting
  const known = app.getPreferredSystemLanguages().find((tag) => /^(vi|en)\b/.test(tag))
  return known?.startsWith('vi') ? 'vi' : 'en'
}

export function createState({ settings, notices }: SettingsFile): SharedState {
  const state = new SharedState({
    settings,
    language: languageFor(settings.language),
    model: defaultModel(),
    engine: { status: 'loading' },
    hotkeyRefused: false,
    notices,
    about: {
      version: app.getVersion(),
      platform: process.platform,
      dataFolder: dataFolder(),
      clipboardCommand: commandLine(launchCommand(flags.clipboard)),
    },
  })
  state.follow(
    (whole) => whole,
    (whole) => broadcast('state', whole),
  )
  state.follow(
    ({ settings }) => settings.theme,
    (theme) => (nativeTheme.themeSource = theme),
  )
  return state
}

export function settingsHandlers(
  { state, supervisor }: Parts,
  file: SettingsFile,
): SettingsHandlers {
  return {
    async changeSettings(change) {
      if (change.startAtLogin !== undefined) await setStartAtLogin(change.startAtLogin)
      const settings = settingsSchema.parse({ ...state.current.settings, ...change })
      file.save(change)
      state.update({ settings, language: languageFor(settings.language) })
    },
    restartEngine: () => supervisor.restart(),
    dismissNotices: () => state.update({ notices: [], deviceNotice: undefined }),
    openDataFolder: () => shell.openPath(dataFolder()),
  }
}
