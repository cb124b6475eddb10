import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs'
import { cpus, release } from 'node:os'
import { basename, join } from 'node:path'

export interface Gpu {
  readonly name: string
  readonly driver: string
}

const PCI_DEVICES = '/sys/bus/pci/devices'
/** A server's console chip and a virtual machine's screen are display devices too, by others. */
const MAKERS: Readonly<Record<string, string>> = {
  '10de': 'NVIDIA',
  '1002': 'AMD',
  '8086': 'Intel',
}

/** Reads only what the kernel keeps in memory: asking a laptop's GPU its name would wake it. */
function linuxGpus(): Gpu[] {
  const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim()
  const addresses = existsSync(PCI_DEVICES) ? readdirSync(PCI_DEVICES) : []
  return addresses.flatMap((address) => {
    const folder = join(PCI_DEVICES, address)
    const id = (name: string): string => read(folder, name).slice(2)
    const isDriven = id('class').startsWith('03') && existsSync(join(folder, 'driver'))
    const maker = isDriven && MAKERS[id('vendor')]
    if (!maker) return []
    const module = basename(readlinkSync(join(folder, 'driver')))
    const own = `/sys/module/${module}/version`
    const name = `${maker} ${id('vendor')}:${id('device')}`
    return { name, driver: `${module} ${existsSync(own) ? read(own) : release()}` }
  })
}

const DISPLAY_CLASS = String.raw`HKLM\SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}`

/** From what `reg query` prints. Microsoft's own adapters are software, or remote screens. */
export function gpusInRegistry(listing: string): Gpu[] {
  return listing.split(/^HKEY_/m).flatMap((key) => {
    const [name, driver] = ['DriverDesc', 'DriverVersion'].map(
      (value) => new RegExp(String.raw`^\s+${value}\s+REG_SZ\s+(.*\S)`, 'm').exec(key)?.[1],
    )
    return name && driver && /NVIDIA|AMD|Radeon|Intel|Adreno/i.test(name) ? { name, driver } : []
  })
}

function windowsGpus(): Promise<Gpu[]> {
  const reg = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe')
  const search = ['query', DISPLAY_CLASS, '/s', '/f', 'Driver', '/v']
  return new Promise((resolve) => {
    execFile(reg, search, { windowsHide: true }, (_, listing) => resolve(gpusInRegistry(listing)))
  })
}

/** The computer's hardware GPUs. It loads no driver, so it is quick and cannot crash. */
export async function findGpus(): Promise<Gpu[]> {
  if (process.platform === 'win32') return windowsGpus()
  if (process.platform === 'darwin') return [{ name: cpus()[0]!.model, driver: release() }]
  return linuxGpus()
}

/** Changes with the GPUs or their drivers. Linux's Vulkan drivers are packages apart from the kernel. */
export function fingerprint(gpus: readonly Gpu[]): string {
  const vulkan = statSync('/usr/share/vulkan/icd.d', { throwIfNoEntry: false })?.mtimeMs
  return JSON.stringify([gpus, vulkan])
}
