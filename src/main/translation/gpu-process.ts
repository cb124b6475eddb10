// The entry of the utility process that runs a model on a GPU.
import { gpuService } from '../../core/devices/gpu-service.ts'
import { serveMain } from '../serve-main.ts'

serveMain(gpuService())
