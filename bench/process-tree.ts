import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

interface Root {
  readonly pid?: number | string
}

/** Adds up a figure from Linux's /proc, over a process and all below it. */
function overTree({ pid }: Root, file: string, figure: (text: string) => number): number {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
  const own = figure(readFileSync(`/proc/${pid!}/${file}`, 'utf8'))
  const children: string[] = stdout.match(/\d+/g) ?? []
  return children.reduce((sum, child) => sum + overTree({ pid: child }, file, figure), own)
}

/** User and system time, which Linux counts in hundredths of a second. */
export function cpuMilliseconds(root: Root): number {
  return overTree(root, 'stat', (text) => {
    const fields = text.split(') ')[1]!.split(' ')
    return 10 * (Number(fields[11]) + Number(fields[12]))
  })
}

/** The sum of each process's peak resident memory. */
export function peakMegabytes(root: Root): number {
  return overTree(root, 'status', (text) => Number(/^VmHWM:\s+(\d+)/m.exec(text)![1]) / 1024)
}
