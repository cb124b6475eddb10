import { SingleBar } from 'cli-progress'

type OnProgress = (done: number, total: number, label?: string) => void

const QUIET_MS = 500

/** Shows a bar on a terminal, once the work has gone on long enough for someone to wonder. */
export async function withProgress<T>(
  label: string,
  work: (onProgress?: OnProgress) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work()
  const format = '{bar} {percentage}% · {eta_formatted} left · {label}'
  const bar = new SingleBar({
    format,
    barsize: 24,
    clearOnComplete: true,
    // Otherwise the terminal's own wrapping is turned off, and Ctrl+C would leave it off.
    linewrap: true,
    etaBuffer: 500,
    barCompleteChar: '█',
    barIncompleteChar: '░',
  })
  const started = performance.now()
  try {
    return await work((done, total, now = label) => {
      if (bar.isActive) bar.setTotal(total)
      else if (performance.now() - started > QUIET_MS) bar.start(total, done, { label: now })
      if (bar.isActive) bar.update(done, { label: now })
    })
  } finally {
    bar.stop()
  }
}
