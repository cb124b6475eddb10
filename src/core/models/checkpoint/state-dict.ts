import { z } from 'zod'
import { Problem } from '../../problem.ts'
import { bytesPerValue, type FloatType } from './float-types.ts'
import type { PickleWorld } from './pickle.ts'
import { countOf, type TensorIndex } from './stored-tensor.ts'

const floatStorages = { Float: 'F32', Half: 'F16', BFloat16: 'BF16' } as const
/** These hold buffers, such as position ids, that no graph reads. */
const otherStorages = { Double: 8, Long: 8, Int: 4, Short: 2, Char: 1, Byte: 1, Bool: 1 }

const size = z.int().nonnegative()
const storageType = z.object({ size, float: z.enum(floatStorages).optional() })
const storageId = z.tuple(
  [z.literal('storage'), storageType, z.string(), z.string(), size],
  z.null(),
)
const storage = storageType.extend({ key: z.string(), bytes: size })
const view = z.object({ storage, offset: size, shape: z.array(size), strides: z.array(size) })
type View = z.infer<typeof view>

function rebuildTensor(...[storage, offset, shape, strides]: unknown[]): View {
  return view.parse({ storage, offset, shape, strides })
}

const globals = new Map<string, unknown>([
  ['collections.OrderedDict', () => new Map()],
  ['torch._utils._rebuild_tensor', rebuildTensor],
  ['torch._utils._rebuild_tensor_v2', rebuildTensor],
  ['torch._utils._rebuild_parameter', (tensor: unknown) => tensor],
])
for (const [name, float] of Object.entries<FloatType>(floatStorages))
  globals.set(`torch.${name}Storage`, Object.freeze({ size: bytesPerValue[float], float }))
for (const [name, size] of Object.entries(otherStorages))
  globals.set(`torch.${name}Storage`, Object.freeze({ size }))

/** The few Python names that a state dict needs. `storageBytes` learns each storage's length. */
export function stateDictWorld(
  path: string,
  storageBytes = new Map<string, number>(),
): PickleWorld {
  return {
    global(name) {
      if (globals.has(name)) return globals.get(name)
      const message = `${path} asks to run ${JSON.stringify(name)}, which weights never need, so it was refused.`
      throw new Problem('bad-model', message)
    },
    persistent(id) {
      const [, type, key, , count] = storageId.parse(id)
      storageBytes.set(key, count * type.size)
      return { ...type, key, bytes: count * type.size }
    },
  }
}

function isRowMajor(shape: readonly number[], strides: readonly number[]): boolean {
  return shape.every((length, i) => length === 1 || strides[i] === countOf(shape.slice(i + 1)))
}

/** `positions` says where in the file each storage's values start. */
export function indexStateDict(
  path: string,
  dict: unknown,
  positions: ReadonlyMap<string, number>,
): TensorIndex {
  const tensors: TensorIndex = new Map()
  for (const [name, value] of z.map(z.string(), z.unknown()).parse(dict)) {
    const { data } = view.safeParse(value)
    if (!data?.storage.float || countOf(data.shape) === 0) continue
    const { storage, offset, shape, strides } = data
    const start = positions.get(storage.key)
    const transposed = !isRowMajor(shape, strides)
    if (start === undefined || (offset + countOf(shape)) * storage.size > storage.bytes)
      throw new RangeError(`${name} lies outside its storage.`)
    if (transposed && !(shape.length === 2 && isRowMajor(shape.toReversed(), strides.toReversed())))
      throw new RangeError(`${name} has gaps between its values.`)
    const position = start + offset * storage.size
    tensors.set(name, { path, position, type: data.storage.float, shape, transposed })
  }
  return tensors
}
