import type { Recorder } from './history/recorder.ts'
import type { SharedState } from './shared-state.ts'
import type { Supervisor } from './translation/supervisor.ts'
import type { MainWindow } from './windows/main-window.ts'

/** What every feature of the main process builds on. */
export interface Parts {
  readonly state: SharedState
  readonly supervisor: Supervisor
  readonly recorder: Recorder
  readonly main: MainWindow
}
