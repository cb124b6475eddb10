import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Worker } from 'node:worker_threads'
import { gunzipSync } from 'node:zlib'
import { installedFile } from '../pdf/installed-file.ts'
import type { Pixels } from '../pdf/raster.ts'
import { parseHocr, type RecognisedLine } from './hocr.ts'

// Given as text so that the thread starts alike from source, from a bundle and from an archive.
const thread = `
  const { parentPort, workerData } = require('node:worker_threads')
  // Its remarks on resolution and diacritics must not reach the user's terminal.
  console.log = console.warn = console.error = () => {}
  import(workerData.library).then(async ({ createOCREngine }) => {
    const engine = await createOCREngine(workerData)
    engine.loadModel(workerData.model)
    parentPort.on('message', (pixels) => {
      engine.loadImage(pixels)
      parentPort.postMessage(engine.getHOCR())
    })
  })`

const restMilliseconds = 10_000
/** Threads that have no work. The next document takes one, unless it has been ended by then. */
const resting = new Map<Worker, NodeJS.Timeout>()

/** Tesseract, on a thread of its own: a page takes seconds, and typed text must not wait for it. */
export class Tesseract {
  #worker: Promise<Worker> | undefined
  #busy = false

  /** One picture at a time. The first call starts the thread. */
  async recognise(pixels: Pixels, signal?: AbortSignal): Promise<RecognisedLine[]> {
    const worker = await (this.#worker ??= takeThread())
    this.#busy = true
    worker.postMessage(pixels)
    const [hocr] = (await once(worker, 'message', { signal })) as [string]
    this.#busy = false
    return parseHocr(hocr)
  }

  /** A thread that is ended straight after its work sometimes never exits, so nothing waits for that. */
  async close(): Promise<void> {
    const worker = await this.#worker
    this.#worker = undefined
    if (!worker) return
    worker.unref()
    const end = (): void => {
      resting.delete(worker)
      void worker.terminate()
    }
    if (this.#busy) end()
    else resting.set(worker, setTimeout(end, restMilliseconds).unref())
  }
}

async function takeThread(): Promise<Worker> {
  const [worker] = resting.keys()
  if (!worker) return startThread()
  clearTimeout(resting.get(worker))
  resting.delete(worker)
  worker.ref()
  return worker
}

async function startThread(): Promise<Worker> {
  const library = installedFile('tesseract-wasm')
  const model = installedFile('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz')
  const workerData = {
    library: pathToFileURL(library).href,
    wasmBinary: await readFile(join(dirname(library), 'tesseract-core.wasm')),
    model: gunzipSync(await readFile(model)),
  }
  return new Worker(thread, { eval: true, execArgv: [], workerData })
}
