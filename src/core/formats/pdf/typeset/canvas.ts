import {
  PDFName,
  type PDFContext,
  type PDFDict,
  type PDFObject,
  type PDFRef,
} from '@cantoo/pdf-lib'
import type { Paint } from '../content/graphics-state.ts'
import { decimals } from '../content/operations.ts'
import { height, width, type Box, type Matrix } from '../geometry.ts'
import { dictEntry } from '../objects.ts'

const deviceOperators: Readonly<Record<number, string>> = { 1: 'g', 3: 'rg', 4: 'k' }

/** Collects operations for the end of a page, and lists what they use in its resources. */
export class Canvas {
  readonly #operations: string[] = []
  readonly #names = new Map<unknown, string>()
  readonly #context: PDFContext
  readonly #resources: PDFDict
  #paint = ''

  constructor(context: PDFContext, resources: PDFDict) {
    this.#context = context
    this.#resources = resources
    for (const kind of ['Font', 'ExtGState', 'ColorSpace']) {
      resources.set(PDFName.of(kind), dictEntry(resources, kind)?.clone(context) ?? context.obj({}))
    }
  }

  get source(): string {
    return this.#operations.join('\n')
  }

  within(space: Matrix, draw: () => void): void {
    this.#operations.push(`q ${decimals(...space)} cm`)
    draw()
    this.#operations.push('Q')
    this.#paint = ''
  }

  fill(box: Box, paint: Paint): void {
    this.#use(paint)
    this.#operations.push(`${decimals(box.left, box.top, width(box), height(box))} re f`)
  }

  /** `shown` is the inside of a TJ array. Some programs take the size from Tf alone. */
  text(font: PDFRef, size: number, matrix: Matrix, shown: string, paint: Paint): void {
    this.#use(paint)
    const name = this.#name('Font', font, () => font)
    this.#operations.push(
      `BT ${name} ${decimals(size)} Tf ${decimals(...matrix)} Tm [${shown}] TJ ET`,
    )
  }

  /** From here to the end of `within`, what is darker on the page stays in front. */
  drawBehind(): void {
    const state = this.#name('ExtGState', 'behind', () => this.#context.obj({ BM: 'Darken' }))
    this.#operations.push(`${state} gs`)
  }

  #use({ components, space, alpha }: Paint): void {
    const state = this.#name('ExtGState', alpha, () => this.#context.obj({ ca: alpha }))
    const device = deviceOperators[components.length]
    let colour = device ? `${decimals(...components)} ${device}` : '0 g'
    if (space)
      colour = `${this.#name('ColorSpace', space, () => space)} cs ${decimals(...components)} scn`
    const paint = `${state} gs ${colour}`
    if (paint !== this.#paint) this.#operations.push((this.#paint = paint))
  }

  #name(kind: string, key: unknown, resource: () => PDFObject): string {
    let name = this.#names.get(key)
    if (!name) {
      const dict = dictEntry(this.#resources, kind)!
      let number = this.#names.size
      while (dict.has(PDFName.of(`Dich${number}`))) number++
      dict.set(PDFName.of(`Dich${number}`), resource())
      this.#names.set(key, (name = `/Dich${number}`))
    }
    return name
  }
}
