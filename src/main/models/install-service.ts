import type { InstallPlan, InstallProgress, SelfTest } from '../../core/library/model-library.ts'
import type { Outcome } from '../../preload/outcome.ts'

/** What the install process does for main. Each call has a process of its own. */
export interface InstallService {
  plan(name: string): Promise<Outcome<InstallPlan>>
  add(plan: InstallPlan): Promise<Outcome<SelfTest>>
  remove(id: string): Promise<Outcome<void>>
  getCuda(): Promise<Outcome<void>>
  cancel(): void
}

export interface InstallEvents {
  progress(progress: InstallProgress): void
}
