import '@fontsource-variable/inter/opsz.css'
import type { Bridge } from '../preload/contract.ts'
import type { Job } from '../preload/job.ts'
import type { Settings } from '../preload/settings.ts'
import type { AppState } from '../preload/state.ts'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import { en, type Words } from './words/en.ts'
import { vi } from './words/vi.ts'

export const dich = (window as unknown as { dich: Bridge }).dich

let current: AppState | undefined = $state.raw()

/** Main's state, as reactive values. Pages are mounted only after `connect` has fetched it. */
export const app = {
  get state(): AppState {
    return current!
  },
  get settings(): Settings {
    return current!.settings
  },
  get words(): Words {
    return current!.language === 'vi' ? vi : en
  },
}

export function changeSettings(change: Partial<Settings>): void {
  void dich.ask('changeSettings', change)
}

export async function connect(): Promise<readonly Job[]> {
  const adopt = (state: AppState): void => {
    current = state
    document.documentElement.lang = state.language
  }
  dich.on('state', adopt)
  const { state, jobs } = await dich.ask('connect')
  if (!current) adopt(state)
  return jobs
}
