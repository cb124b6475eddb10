// The entry of the process that downloads and converts a model. That takes minutes and gigabytes,
// so it is kept apart from translating, and it is the only part of the app that goes online.
import { net } from 'electron'
import { getCuda } from '../../core/devices/get-cuda.ts'
import * as library from '../../core/library/model-library.ts'
import { outcomeOf } from '../outcome-of.ts'
import { serveMain } from '../serve-main.ts'
import type { InstallEvents, InstallService } from './install-service.ts'

const controller = new AbortController()
const { signal } = controller
const options: library.InstallOptions = {
  signal,
  fetch: (url, init) => net.fetch(url, init),
  onProgress: (progress) => void main.progress.asEvent(progress),
}

const service: InstallService = {
  plan: (name) => outcomeOf(() => library.planModel(name, options), signal),
  add: (plan) => outcomeOf(() => library.addModel(plan, options), signal),
  remove: (id) => outcomeOf(() => library.removeModel(id)),
  getCuda: () => outcomeOf(() => getCuda(options), signal),
  cancel: () => controller.abort(),
}

const main = serveMain<InstallEvents>(service)
