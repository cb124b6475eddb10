import { z } from 'zod'

/** What a pickle may refer to outside itself. Nothing else is ever looked up or called. */
export interface PickleWorld {
  /** The value of a Python name, such as `collections.OrderedDict`. Throws for one it refuses. */
  global(name: string): unknown
  persistent(id: unknown): unknown
}

/**
 * Reads the part of Python's pickle protocols 2 to 5 that a state dict uses. Dicts become Maps,
 * and tuples and lists become arrays. `end` is where the next pickle in `bytes` starts.
 */
export function unpickle(
  bytes: Buffer,
  start: number,
  world: PickleWorld,
): { value: unknown; end: number } {
  let at = start
  const stack: unknown[] = []
  const marks: number[] = []
  const memo = new Map<number, unknown>()

  const take = (length: number): Buffer => {
    if (at + length > bytes.length) throw new RangeError('The pickle ends too soon.')
    return bytes.subarray(at, (at += length))
  }
  const unsigned = (length: number): number => take(length).readUIntLE(0, length)
  const text = (lengthBytes: number): string => take(unsigned(lengthBytes)).toString()
  const line = (): string =>
    take(bytes.indexOf('\n', at) + 1 - at)
      .toString()
      .trimEnd()
  const long = (digits: Buffer): number =>
    Number(
      BigInt.asIntN(
        8 * digits.length,
        digits.reduceRight((n, d) => n * 256n + BigInt(d), 0n),
      ),
    )
  const pop = (count: number): unknown[] => stack.splice(-count)
  const sinceMark = (): unknown[] => stack.splice(marks.pop() ?? 0)
  const append = (items: unknown[]): void => void (stack.at(-1) as unknown[]).push(...items)
  const setItems = (items: unknown[]): void => {
    const dict = stack.at(-1) as Map<unknown, unknown>
    for (let i = 0; i < items.length; i += 2) dict.set(items[i], items[i + 1])
  }
  const call = ([callee, args]: unknown[]): unknown =>
    (callee as (...args: unknown[]) => unknown)(...(args as unknown[]))

  // Opcodes go by the letters that Python's pickletools lists.
  const values: Readonly<Record<string, () => unknown>> = {
    N: () => null,
    '\x88': () => true,
    '\x89': () => false,
    K: () => unsigned(1),
    M: () => unsigned(2),
    J: () => take(4).readInt32LE(),
    '\x8a': () => long(take(unsigned(1))),
    G: () => take(8).readDoubleBE(),
    U: () => text(1),
    '\x8c': () => text(1),
    T: () => text(4),
    X: () => text(4),
    '}': () => new Map(),
    ']': () => [],
    ')': () => [],
    '\x85': () => pop(1),
    '\x86': () => pop(2),
    '\x87': () => pop(3),
    t: sinceMark,
    h: () => memo.get(unsigned(1)),
    j: () => memo.get(unsigned(4)),
    c: () => world.global(`${line()}.${line()}`),
    '\x93': () => world.global(z.array(z.string()).parse(pop(2)).join('.')),
    Q: () => world.persistent(stack.pop()),
    R: () => call(pop(2)),
  }
  const effects: Readonly<Record<string, () => unknown>> = {
    '\x80': () => take(1),
    '\x95': () => take(8),
    '(': () => marks.push(stack.length),
    q: () => memo.set(unsigned(1), stack.at(-1)),
    r: () => memo.set(unsigned(4), stack.at(-1)),
    '\x94': () => memo.set(memo.size, stack.at(-1)),
    a: () => append(pop(1)),
    e: () => append(sinceMark()),
    s: () => setItems(pop(2)),
    u: () => setItems(sinceMark()),
    // An object's attributes. A state dict's say only which version of each module saved it.
    b: () => stack.pop(),
  }

  for (;;) {
    const opcode = take(1).toString('latin1')
    if (opcode === '.') return { value: stack.pop(), end: at }
    if (values[opcode]) stack.push(values[opcode]())
    else if (effects[opcode]) effects[opcode]()
    else throw new RangeError(`No state dict has the opcode ${opcode.charCodeAt(0)}.`)
  }
}
