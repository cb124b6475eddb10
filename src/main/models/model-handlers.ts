import { dialog } from 'electron'
import type { InstallPlan } from '../../core/library/model-library.ts'
import { defaultModel, FALLBACK_MODEL, writeDefaultModel } from '../../core/models/model-store.ts'
import type { Outcome } from '../../preload/outcome.ts'
import { ChildProcess } from '../child-process.ts'
import type { Handlers } from '../ipc.ts'
import type { Parts } from '../parts.ts'
import type { InstallEvents, InstallService } from './install-service.ts'

type ModelHandlers = Pick<Handlers, Extract<keyof Handlers, `${string}Model${string}`>>
type Installer = ChildProcess<InstallService, InstallEvents>

const patienceMilliseconds = 5000

/** The model in use is the library's default, so the window and the command line agree on it. */
export function modelHandlers({ state, supervisor, main }: Parts): ModelHandlers {
  let installer: Installer | undefined
  /** What the user is being asked to agree to. The page can install nothing else. */
  let plan: InstallPlan | undefined

  async function run<T>(
    id: string,
    call: (remote: Installer['remote']) => Promise<Outcome<T>>,
  ): Promise<Outcome<T>> {
    if (installer) return { failure: { code: 'model-busy' } }
    state.update({ modelWork: { id } })
    const child = (installer = new ChildProcess<InstallService, InstallEvents>('install', {
      progress: (progress) => state.update({ modelWork: { id, progress } }),
    }))
    try {
      return await call(child.remote)
    } catch {
      return { failure: { code: child.ended === 'stopped' ? 'cancelled' : 'crashed' } }
    } finally {
      child.stop()
      installer = undefined
      state.update({ modelWork: undefined, model: defaultModel() })
    }
  }

  async function planModel(name: string): Promise<Outcome<InstallPlan>> {
    const outcome = await run(name, (remote) => remote.plan(name))
    plan = outcome.value
    return outcome
  }

  async function useModel(id: string): Promise<void> {
    await writeDefaultModel(id)
    state.update({ model: defaultModel() })
  }

  return {
    planModel,
    useModel,
    async listModels() {
      const { listModels } = await import('../../core/library/model-list.ts')
      // The command line may have changed it.
      state.update({ model: defaultModel() })
      return listModels()
    },
    async planModelFolder() {
      const picked = await dialog.showOpenDialog(main.window, { properties: ['openDirectory'] })
      const [folder] = picked.filePaths
      return folder ? planModel(folder) : { failure: { code: 'cancelled' } }
    },
    async addPlannedModel() {
      const agreed = plan
      if (!agreed) return { failure: { code: 'cancelled' } }
      const replacesRunning = agreed.id === state.current.model
      const outcome = await run(agreed.id, (remote) => remote.add(agreed))
      if (replacesRunning) supervisor.restart()
      return outcome
    },
    async removeModel(id) {
      // Windows cannot remove the files of a model that is loaded.
      if (id === state.current.model) await useModel(FALLBACK_MODEL)
      return run(id, (remote) => remote.remove(id))
    },
    cancelModelWork() {
      const child = installer
      // It tidies up if it hears this, which it cannot in the middle of a long step.
      void child?.remote.cancel.asEvent()
      setTimeout(() => child?.stop(), patienceMilliseconds)
    },
  }
}
