// All that the window and the command line do with models. Heavy parts load only when used.
import { idOf } from '../models/catalogue.ts'
import { notInstalled } from '../models/find-model.ts'
import type { HubOptions } from '../models/hub/hub-request.ts'
import type { InstallPlan } from '../models/install-plan.ts'
import type { InstallOptions, InstallProgress } from '../models/install.ts'
import * as store from '../models/model-store.ts'
import { Problem } from '../problem.ts'
import { listModels, type ModelInfo, selfTestNote } from './model-list.ts'
import type { SelfTest } from './self-test.ts'

export { defaultModel } from '../models/model-store.ts'
export { listModels }
export type { InstallOptions, InstallPlan, InstallProgress, ModelInfo, SelfTest }

/** `name` is a catalogue id, a repository or a folder. Show the plan, then give it to `addModel`. */
export async function planModel(name: string, options?: HubOptions): Promise<InstallPlan> {
  return (await import('../models/install-plan.ts')).planInstall(name, options)
}

/** Installs and checks a model. If it passes, it becomes the default. */
export async function addModel(plan: InstallPlan, options: InstallOptions = {}): Promise<SelfTest> {
  await (await import('../models/install.ts')).install(plan, options)
  const result = await checkModel(plan.id, options)
  if (result.verdict === 'passed') await store.writeDefaultModel(plan.id)
  return result
}

/** Runs the self-test on an id or a folder. A default model that fails stops being the default. */
export async function checkModel(
  name: string,
  { signal, onProgress }: InstallOptions = {},
): Promise<SelfTest> {
  const id = idOf(name)
  const { selfTest } = await import('./self-test.ts')
  onProgress?.({ phase: 'testing', share: 0 })
  const result = await selfTest(id, {
    signal,
    onProgress: (done, total) => onProgress?.({ phase: 'testing', share: done / total }),
  })
  if (store.checkpointOf(id)) await store.writeNote(selfTestNote(id), result)
  if (result.verdict !== 'passed') await giveUpDefault(id)
  return result
}

/** The user's own choice, which stands even for a model that failed its self-test. */
export async function setDefaultModel(name: string): Promise<void> {
  if (!store.checkpointOf(idOf(name))) throw notInstalled(name)
  await store.writeDefaultModel(idOf(name))
}

/** Removes a model, or an unfinished download. Close it first: Windows cannot remove open files. */
export async function removeModel(name: string): Promise<void> {
  const model = listModels().find(({ id }) => id === idOf(name))
  if (!model || model.state === 'available') throw notInstalled(name)
  if (model.state === 'shipped')
    throw new Problem('shipped-model', `${name} comes with Dịch, and cannot be removed.`)
  await giveUpDefault(model.id)
  await (await import('../models/install.ts')).uninstall(model.id)
}

async function giveUpDefault(id: string): Promise<void> {
  if (store.defaultModel() === id) await store.writeDefaultModel(store.FALLBACK_MODEL)
}
