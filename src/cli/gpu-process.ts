// The entry of the process that runs a model on a GPU. `device-options.ts` starts it.
import { createBirpc } from 'birpc'
import { gpuService } from '../core/devices/gpu-service.ts'

process.on('disconnect', () => process.exit())
createBirpc(gpuService(), {
  post: (message: object) => process.send!(message),
  on: (listener) => process.on('message', listener),
})
