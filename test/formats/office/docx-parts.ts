import { child, textOf } from '../../../src/core/formats/xml-tree.ts'
import { wordPart } from './ooxml-files.ts'
import { find, texts, translated } from './packages.ts'

export const body = async (...args) => (await translated(...args))['word/document.xml']
export const shown = (xml) =>
  find(xml, 'w:p').map((p) => texts(xml.slice(p.start, p.end), 'w:t').join(''))
export const runsWith = (xml, name) =>
  find(xml, 'w:r')
    .filter((r) => child(r, 'w:rPr', name))
    .map(textOf)
export const styles = (content) => wordPart('styles', 'w:styles', content)
export const control = (settings, content) =>
  `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`
