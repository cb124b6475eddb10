// Makes test/fixtures/kernels.json from ONNX Runtime's published list of kernels.
// npx tsx bench/kernel-lists.ts onnxruntime/docs/OperatorKernels.md OPSET > test/fixtures/kernels.json
import { readFileSync } from 'node:fs'

/** For each input, the types that it may have. The last of a variadic operator's stands for all. */
type Kernel = string[]

const TYPES = ['float', 'float16', 'int32', 'int64', 'uint8']
const [path, opset] = [process.argv[2]!, Number(process.argv[3])]

/** Each operator's kernels, by the version at which they start. */
function kernelsOf(section: string): Map<string, Map<number, Kernel>> {
  const operators = new Map<string, Map<number, Kernel>>()
  let [domain, name, inputs] = ['', '', [] as string[]]
  for (const line of section.split('\n')) {
    domain = /Operator Domain:\*\* \*(.+?)\*/.exec(line)?.[1] ?? domain
    const [, operator, signature = '', versions = '', constraints = ''] = line.split('|')
    const start = /\d+/.exec(versions)
    if (!start || !['ai.onnx', 'com.microsoft'].includes(domain)) continue
    if (operator) {
      name = domain === 'ai.onnx' ? operator : `${domain}.${operator}`
      const latest = signature.split('<br>or<br>')[0]!
      inputs = [...latest.matchAll(/\*in\* .+?:\*\*(.+?)\*\*/g)].map((match) => match[1]!)
      operators.set(name, new Map())
    }
    const kernel = inputs.map((input) => {
      const allowed = constraints.split('<br/>').find((each) => each.includes(`**${input}** =`))
      const types = TYPES.filter((type) => (allowed ?? input).includes(`tensor(${type})`))
      return allowed || types.length > 0 ? types.join(' ') : 'any'
    })
    operators.get(name)!.set(Number(start[0]), kernel)
  }
  return operators
}

const [cpu, cuda, dml] = readFileSync(path, 'utf8')
  .split('## Operators implemented by')
  .slice(1)
  .map(kernelsOf)

/** The runtime takes a kernel only for the operator's own version, which the CPU's list tells. */
function atOpset(operators: Map<string, Map<number, Kernel>>): string {
  const lines = [...operators].flatMap(([name, kernels]) => {
    const starts = [...(cpu!.get(name) ?? kernels).keys()].filter((start) => start <= opset)
    const kernel = kernels.get(Math.max(...starts))
    return kernel ? [`    "${name}": ${JSON.stringify(kernel)}`] : []
  })
  return `{\n${lines.join(',\n')}\n  }`
}

console.log(`{\n  "opset": ${opset},\n  "cuda": ${atOpset(cuda!)},\n  "dml": ${atOpset(dml!)}\n}`)
