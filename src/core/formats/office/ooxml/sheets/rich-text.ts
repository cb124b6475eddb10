import { child, children, textOf, writtenName } from '../../../xml-tree.ts'
import { escapeText, type XmlElement } from '../../../xml.ts'
import { symbolFont, vietnameseFont } from '../../fonts.ts'
import { type Part, sourceOf } from '../../part.ts'
import { type Piece, type RunFormat, verbatim } from '../../piece.ts'
import { attributeList, fingerprint, withChildren } from '../../properties.ts'
import { decodeCellText, encodeCellText } from './escapes.ts'

/** The runs of a shared string, an inline string or a comment, without their phonetic guides. */
function runsOf(holder: XmlElement): XmlElement[] {
  return children(holder).filter(({ name }) => name === 'x:t' || name === 'x:r')
}

function runText(run: XmlElement): string {
  return decodeCellText(textOf(child(run, 'x:t') ?? run))
}

export function stringOf(holder: XmlElement): string {
  return runsOf(holder).map(runText).join('')
}

export function piecesOf(part: Part, holder: XmlElement): Piece[] {
  return runsOf(holder).map((run) => {
    const text = runText(run)
    const properties = child(run, 'x:rPr')
    const format = runFormat(part, holder, properties)
    const markup = (): string =>
      run.name === 'x:r' ? sourceOf(part, run) : wrap(holder, 'r', sourceOf(part, run))
    return symbolFont.test(fontOf(properties) ?? '')
      ? verbatim(text, markup)
      : { kind: 'text', text, format, markup }
  })
}

export function runFormat(part: Part, holder: XmlElement, properties?: XmlElement): RunFormat {
  return {
    key: fingerprint(
      children(properties).filter(({ name }) => !/^x:(family|charset|scheme)$/.test(name)),
    ),
    raised: child(properties, 'x:vertAlign')?.attributes.val?.startsWith('su'),
    write(text) {
      const changes = fontChanges(holder, 'rFont', fontOf(properties))
      const written = properties
        ? wrap(holder, 'rPr', withChildren(part, properties, [], changes))
        : ''
      return wrap(holder, 'r', written + plainString(holder, text))
    },
  }
}

/** For `withChildren`. A font's `scheme` would put the theme's font back. */
export function fontChanges(
  place: XmlElement,
  tag: string,
  font: string | undefined,
): Record<string, string> {
  if (!font || vietnameseFont(font) === font) return {}
  const name = `<${writtenName(place, `x:${tag}`)}${attributeList({ val: vietnameseFont(font) })}/>`
  return { [`x:${tag}`]: name, 'x:scheme': '' }
}

export function plainString(holder: XmlElement, text: string): string {
  const t = writtenName(holder, 'x:t')
  return `<${t} xml:space="preserve">${escapeText(encodeCellText(text))}</${t}>`
}

function fontOf(properties: XmlElement | undefined): string | undefined {
  return child(properties, 'x:rFont')?.attributes.val
}

function wrap(holder: XmlElement, name: string, content: string): string {
  const tag = writtenName(holder, `x:${name}`)
  return `<${tag}>${content}</${tag}>`
}
