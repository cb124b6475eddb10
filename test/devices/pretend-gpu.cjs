// Loaded into each of Dịch's processes, this gives the computer a GPU. PRETEND_GPU says how it
// behaves. Its graphs run on the CPU's kernels, and all else is the real product.
const fs = process.getBuiltinModule('node:fs')
const { basename } = process.getBuiltinModule('node:path')
const Module = process.getBuiltinModule('node:module')
const { PRETEND_GPU: behaviour, PRETEND_DRIVER: driver = '580.1' } = process.env

const card = '/sys/bus/pci/devices/gpu'
const pretended = {
  readdirSync: { '/sys/bus/pci/devices': ['gpu'] },
  readlinkSync: { [`${card}/driver`]: '../nvidia' },
  existsSync: {
    '/sys/bus/pci/devices': true,
    [`${card}/driver`]: true,
    '/sys/module/nvidia/version': true,
  },
  readFileSync: {
    [`${card}/class`]: behaviour === 'absent' ? '0x020000' : '0x030200',
    [`${card}/vendor`]: '0x10de',
    [`${card}/device`]: '0x2330',
    '/sys/module/nvidia/version': driver,
  },
}
for (const [name, answers] of Object.entries(pretended)) {
  const real = fs[name]
  fs[name] = (path, ...rest) => answers[path] ?? real(path, ...rest)
}

// The clock is moved on at each of the CPU's steps, as by a large model, so the GPU wins any trial.
let delay = 0
const now = performance.now.bind(performance)
Object.defineProperty(performance, 'now', { value: () => now() + delay })

let steps = 0

/** A decoding step on the GPU. The faults that come late spare the first few. */
async function step(graph, feeds, run) {
  const isLate = ++steps > 5
  if (behaviour === 'crash' && isLate) process.kill(process.pid, 'SIGKILL')
  if (behaviour === 'small' && isLate && feeds.sourceMask.dims[0] > 4)
    throw new Error('BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer')
  if (['wrong', `wrong in ${graph}`].includes(behaviour)) feeds.embedded.data.reverse()
  if (behaviour === 'wrong alone' && feeds.embedded.dims[0] === 1) feeds.embedded.data.reverse()
  const outputs = await run()
  if (behaviour === 'lost' && isLate) outputs.ranking.data.fill(0)
  return outputs
}

function withPretendedSessions({ InferenceSession }) {
  const create = InferenceSession.create.bind(InferenceSession)
  InferenceSession.create = async (path, options) => {
    const isGpu = options.executionProviders[0].name !== 'cpu'
    // With no Vulkan driver but SwiftShader, the real WebGPU is asked.
    if (isGpu && behaviour === 'software') return create(path, options)
    const session = await create(path, {
      ...options,
      executionProviders: ['cpu'],
      preferredOutputLocation: undefined,
    })
    const run = session.run.bind(session)
    if (!path.endsWith('step.onnx')) return session
    session.run = (feeds, outputs) => {
      if (isGpu) return step(basename(path), feeds, () => run(feeds, outputs))
      delay += 1000
      return run(feeds, outputs)
    }
    return session
  }
}

const load = Module._load
let isPatched = false
Module._load = (name, ...rest) => {
  const loaded = load(name, ...rest)
  if (name === 'onnxruntime-node' && !isPatched) withPretendedSessions(loaded)
  isPatched ||= name === 'onnxruntime-node'
  return loaded
}

// A utility process takes no --require, so there this file stands in for its entry.
if (process.env.PRETEND_ENTRY) load(process.env.PRETEND_ENTRY, module)
