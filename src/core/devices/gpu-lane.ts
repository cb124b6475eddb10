import type { Device, GpuName } from '../engine/device.ts'
import type { TokenRules } from '../engine/request.ts'
import { cudaEnvironment } from './cuda-files.ts'
import type { GpuProcess, GpuService, StartGpuProcess } from './gpu-service.ts'
import type { Fault, Reason } from './reasons.ts'

export interface LaneSetup {
  readonly checkpoint: string
  readonly rules: TokenRules
  readonly startGpuProcess: StartGpuProcess
  /** Whether the user named the device. If not, software that plays a GPU is kept out. */
  readonly isNamed: boolean
}

export type GpuDevice = Device & { readonly provider: GpuName }

/** A process that is silent for this long has hung. Opening may have to convert a large model. */
const MINUTES = { open: 15, decode: 2, decodeInSoftware: 60 }
/** Read by Vulkan's loader. */
const NO_SOFTWARE = { VK_LOADER_DRIVERS_DISABLE: '*lvp*,*swiftshader*' }

const SIGNS: readonly (readonly [Fault, RegExp])[] = [
  ['crashed', /rpc is closed/],
  ['no-adapter', /Failed to get a WebGPU adapter/],
  ['wrong-output', /impossible probabilities/],
  // The last is DirectML's E_OUTOFMEMORY.
  [
    'out-of-memory',
    /out.?of.?(device.?)?memory|failed to allocate|alloc_failed|bad_alloc|8007000E/i,
  ],
]

export function faultOf(error: unknown): Reason {
  const message = error instanceof Error ? error.message : String(error)
  // The provider loads this one only when an operator needs it, as the LSTM does.
  if (message.includes('cuDNN is unavailable'))
    return { code: 'missing-libraries', detail: 'libcudnn.so.9' }
  const [code] = SIGNS.find(([, sign]) => sign.test(message)) ?? []
  // The runtime's messages begin with its source files, and end with the cause.
  return code ? { code } : { code: 'failed', detail: message.trim().split('\n')[0]!.slice(-200) }
}

/** A model on a GPU, in a process of its own. */
export class GpuLane {
  readonly device: GpuDevice
  private readonly setup: LaneSetup
  private readonly process: GpuProcess

  constructor(setup: LaneSetup, device: GpuDevice) {
    this.setup = setup
    this.device = device
    this.process = setup.startGpuProcess({
      ...(device.provider === 'cuda' && cudaEnvironment()),
      ...(!setup.isNamed && NO_SOFTWARE),
    })
  }

  open(): Promise<void> {
    const { checkpoint, rules } = this.setup
    return this.within(MINUTES.open, this.process.open(checkpoint, rules, this.device))
  }

  readonly decode: GpuService['decode'] = (...job) =>
    this.within(
      this.setup.isNamed ? MINUTES.decodeInSoftware : MINUTES.decode,
      this.process.decode(...job),
    )

  stop(): void {
    this.process.stop()
  }

  private within<T>(minutes: number, call: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.stop(), minutes * 60_000)
    return call.finally(() => clearTimeout(timer))
  }
}
