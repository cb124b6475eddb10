import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium'
import { readFile } from 'node:fs/promises'
import { Problem } from '../../problem.ts'
import { installedFile } from './installed-file.ts'

const passwordError = 4
const unknownSecurityError = 5

// Node's typings leave it to the DOM's, which core does not use.
declare const WebAssembly: {
  compile: (bytes: Uint8Array) => Promise<object>
  instantiate: (module: object, imports: object) => Promise<object>
}
let compiled: Promise<object> | undefined

/**
 * An instance of PDFium. WebAssembly memory never shrinks, so each job starts its own, which the
 * garbage collector takes back whole.
 */
export class Pdfium {
  readonly api: WrappedPdfiumModule

  private constructor(api: WrappedPdfiumModule) {
    this.api = api
  }

  static async start(): Promise<Pdfium> {
    compiled ??= readFile(installedFile('@embedpdf/pdfium/pdfium.wasm')).then(WebAssembly.compile)
    const module = await compiled
    const api = await init({
      // The default is this script's path, and PDFium aborts if that has a Vietnamese letter.
      thisProgram: 'pdfium',
      instantiateWasm: (imports: object, done: (instance: object) => void) => {
        void WebAssembly.instantiate(module, imports).then(done)
      },
    })
    api.PDFiumExt_Init()
    return new Pdfium(api)
  }

  /** Replaced whenever the memory grows, so never to be kept. */
  get heap(): Uint8Array {
    return (this.api.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8
  }

  /** The handle lasts as long as the instance, unless it is closed before. */
  open(bytes: Uint8Array, password = ''): { handle: number; close: () => void } {
    const { malloc, free } = this.api.pdfium.wasmExports
    const pointer = malloc(bytes.length)
    this.heap.set(bytes, pointer)
    const handle = this.api.FPDF_LoadMemDocument(pointer, bytes.length, password)
    if (!handle) {
      free(pointer)
      throw refusal(this.api.FPDF_GetLastError(), password)
    }
    const close = (): void => {
      this.api.FPDF_CloseDocument(handle)
      free(pointer)
    }
    return { handle, close }
  }

  withPage<T>(document: number, index: number, use: (page: number) => T): T {
    const page = this.api.FPDF_LoadPage(document, index)
    if (!page) throw damagedPdf()
    try {
      return use(page)
    } finally {
      this.api.FPDF_ClosePage(page)
    }
  }

  withMemory<T>(size: number, use: (pointer: number) => T): T {
    const pointer = this.api.pdfium.wasmExports.malloc(size)
    try {
      return use(pointer)
    } finally {
      this.api.pdfium.wasmExports.free(pointer)
    }
  }

  /** The doubles that a function returns through pointers. */
  doubles(count: number, call: (...pointers: number[]) => unknown): number[] {
    return this.withMemory(count * 8, (pointer) => {
      call(...Array.from({ length: count }, (_, i) => pointer + i * 8))
      return Array.from(new Float64Array(this.heap.buffer, pointer, count))
    })
  }

  save(document: number): Uint8Array {
    const writer = this.api.PDFiumExt_OpenFileWriter()
    try {
      if (!this.api.PDFiumExt_SaveAsCopy(document, writer)) throw damagedPdf()
      const size = this.api.PDFiumExt_GetFileWriterSize(writer)
      return this.withMemory(size, (pointer) => {
        this.api.PDFiumExt_GetFileWriterData(writer, pointer, size)
        return this.heap.slice(pointer, pointer + size)
      })
    } finally {
      this.api.PDFiumExt_CloseFileWriter(writer)
    }
  }
}

export function damagedPdf(cause?: unknown): Problem {
  const message = 'The PDF is damaged or incomplete. Download or export it again.'
  return new Problem('damaged', message, { cause })
}

function refusal(error: number, password: string): Problem {
  if (error === passwordError) {
    const message = password ? 'The password is wrong.' : 'The PDF needs its password.'
    return new Problem('password-needed', message)
  }
  if (error !== unknownSecurityError) return damagedPdf()
  const message = 'The PDF is locked by a certificate or DRM. Ask for a copy without it.'
  return new Problem('encrypted', message)
}
