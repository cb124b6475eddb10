import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf'
import { closeSync, openSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import * as onnx from 'onnx-buf'

/** The name of a tensor in the graph. */
export type Value = string

const { FLOAT, FLOAT16, INT8, UINT8, INT32, INT64 } = onnx.TensorProto_DataType
const elementTypes = {
  Float32Array: FLOAT,
  // Node 20 has no Float16Array.
  Uint16Array: FLOAT16,
  Int8Array: INT8,
  Uint8Array: UINT8,
  Int32Array: INT32,
  BigInt64Array: INT64,
}
export type ElementType = keyof typeof elementTypes
type Data = Float32Array | Uint16Array | Int8Array | Uint8Array | Int32Array | BigInt64Array
type Attribute = number | string | readonly number[] | { readonly float: number }
type Attributes = Readonly<Record<string, Attribute>>

/** An operator is left to the CPU unless its version has a kernel, and DirectML's scatters end at 17. */
const OPSET = 17n
const CONTRIB = 'com.microsoft'
/** Larger constants go to a file beside the graph, which the runtime maps instead of parsing. */
const LARGEST_INLINE = 16_384
const MAPPING_ALIGNMENT = 4096

function attribute(
  name: string,
  value: Attribute,
): MessageInitShape<typeof onnx.AttributeProtoSchema> {
  const types = onnx.AttributeProto_AttributeType
  if (typeof value === 'number') return { name, type: types.INT, i: BigInt(value) }
  if (typeof value === 'string') return { name, type: types.STRING, s: Buffer.from(value) }
  if ('float' in value) return { name, type: types.FLOAT, f: value.float }
  return { name, type: types.INTS, ints: value.map(BigInt) }
}

/** Writes one ONNX file. Weights go to disk as they are added. */
export class OnnxGraph {
  private readonly graph = create(onnx.GraphProtoSchema, { name: 'dich' })
  private readonly inputs = new Map<string, ElementType>()
  private readonly lists = new Map<string, Value>()
  private readonly path: string
  private readonly dataFile: number
  private dataLength = 0
  private names = 0

  private constructor(path: string) {
    this.path = path
    this.dataFile = openSync(`${path}.data`, 'w')
  }

  static async write(
    path: string,
    build: (graph: OnnxGraph) => Promise<void> | void,
  ): Promise<void> {
    const builder = new OnnxGraph(path)
    try {
      await build(builder)
    } finally {
      closeSync(builder.dataFile)
    }
    builder.graph.input = [...builder.inputs].map((input) => builder.describe(...input))
    const opsetImport = [{ version: OPSET }, { domain: CONTRIB, version: 1n }]
    const model = create(onnx.ModelProtoSchema, {
      irVersion: 10n,
      opsetImport,
      graph: builder.graph,
    })
    writeFileSync(path, toBinary(onnx.ModelProtoSchema, model))
  }

  /** Inputs declare no shape, since every one of them changes from step to step. */
  input(name: string, type: ElementType = 'Float32Array'): Value {
    this.inputs.set(name, type)
    return name
  }

  /** Renames `value`, which spares the copy that an Identity node would make. */
  output(name: string, value: Value, type: ElementType = 'Float32Array'): void {
    this.rename(value, name)
    this.graph.output.push(this.describe(name, type))
  }

  inputsOf(type: ElementType): string[] {
    return [...this.inputs.keys()].filter((name) => this.inputs.get(name) === type)
  }

  /** What read the input `name` now reads `value`. */
  replaceInput(name: string, value: Value): void {
    this.rename(name, value)
    this.inputs.delete(name)
  }

  constant(data: Data, dims: readonly number[] = [data.length]): Value {
    const tensor = create(onnx.TensorProtoSchema, {
      name: this.newName(),
      dims: dims.map(BigInt),
      dataType: elementTypes[data[Symbol.toStringTag]],
    })
    const bytes = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength)
    if (bytes.length <= LARGEST_INLINE) tensor.rawData = bytes
    else this.storeOutside(tensor, bytes)
    this.graph.initializer.push(tensor)
    return tensor.name
  }

  /** A constant list of whole numbers: a shape, axes or sizes. */
  list(...numbers: number[]): Value {
    const key = numbers.join()
    if (!this.lists.has(key))
      this.lists.set(key, this.constant(BigInt64Array.from(numbers, BigInt)))
    return this.lists.get(key)!
  }

  op(type: string, inputs: readonly Value[], attributes: Attributes = {}): Value {
    return this.ops(type, inputs, 1, attributes)[0]!
  }

  /**
   * An operator with several outputs: so many, or those marked as wanted. ONNX Runtime's own
   * operators are named `com.microsoft.Name`.
   */
  ops(
    type: string,
    inputs: readonly Value[],
    outputs: number | readonly boolean[],
    attributes: Attributes = {},
  ): Value[] {
    const wanted = typeof outputs === 'number' ? Array<boolean>(outputs).fill(true) : outputs
    const dot = type.lastIndexOf('.')
    const node = create(onnx.NodeProtoSchema, {
      domain: type.slice(0, Math.max(dot, 0)),
      opType: type.slice(dot + 1),
      input: [...inputs],
      output: wanted.map((isWanted) => (isWanted ? this.newName() : '')),
      attribute: Object.entries(attributes).map(([name, value]) => attribute(name, value)),
    })
    this.graph.node.push(node)
    return node.output
  }

  cast(value: Value, type: ElementType): Value {
    return this.op('Cast', [value], { to: elementTypes[type] })
  }

  /** Cuts each row, or another axis, into `count` equal parts. */
  split(value: Value, count: number, axis = -1): Value[] {
    return this.ops('Split', [value], count, { axis })
  }

  reshape(value: Value, ...shape: number[]): Value {
    return this.op('Reshape', [value, this.list(...shape)])
  }

  private rename(from: Value, to: Value): void {
    const rename = (names: string[]): string[] => names.map((name) => (name === from ? to : name))
    for (const node of this.graph.node) {
      node.input = rename(node.input)
      node.output = rename(node.output)
    }
  }

  private storeOutside(tensor: onnx.TensorProto, bytes: Uint8Array): void {
    const place = {
      location: `${basename(this.path)}.data`,
      offset: this.dataLength,
      length: bytes.length,
    }
    tensor.dataLocation = onnx.TensorProto_DataLocation.EXTERNAL
    tensor.externalData = Object.entries(place).map(([key, value]) =>
      create(onnx.StringStringEntryProtoSchema, { key, value: String(value) }),
    )
    const padding = new Uint8Array(-bytes.length & (MAPPING_ALIGNMENT - 1))
    for (const part of [bytes, padding]) writeFileSync(this.dataFile, part)
    this.dataLength += bytes.length + padding.length
  }

  private describe(name: string, type: ElementType): onnx.ValueInfoProto {
    const value = { case: 'tensorType', value: { elemType: elementTypes[type] } } as const
    return create(onnx.ValueInfoProtoSchema, { name, type: { value } })
  }

  private newName(): string {
    return `t${this.names++}`
  }
}
