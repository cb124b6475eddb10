import { namespaces } from '../../../src/core/formats/office/opendocument/namespaces.ts'

const declarations = Object.entries({ ...namespaces, xlink: 'http://www.w3.org/1999/xlink' })
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(' ')

export const xml = (root, content) => `<${root} ${declarations}>${content}</${root}>`

export const style = (name, family, properties, attributes = '') =>
  `<style:style style:name="${name}" style:family="${family}" ${attributes}><style:text-properties ${properties}/></style:style>`
export const span = (name, content) => `<text:span text:style-name="${name}">${content}</text:span>`
export const p = (content) => `<text:p>${content}</text:p>`
export const note = (content) =>
  `<text:note text:id="n1"><text:note-citation>1</text:note-citation><text:note-body>${p(content)}</text:note-body></text:note>`

/** `kind` is `text`, `presentation`, `spreadsheet` or `chart`. */
export function odf(kind, body, { automatic = '', common = '', master = '', manifest = '' } = {}) {
  const bold = style('Bold', 'text', 'fo:font-weight="bold"')
  return {
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': xml(
      'office:document-content',
      `<office:automatic-styles>${bold}${automatic}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body>`,
    ),
    'styles.xml': xml(
      'office:document-styles',
      `<office:styles>${common}</office:styles><office:master-styles>${master}</office:master-styles>`,
    ),
    'META-INF/manifest.xml': xml('manifest:manifest', manifest),
  }
}

export const odp = (content, [width, height] = [600, 400]) =>
  odf(
    'presentation',
    `<draw:page><draw:frame svg:width="${width}pt" svg:height="${height}pt"><draw:text-box>${content}</draw:text-box></draw:frame></draw:page>`,
  )

/** Rows of paragraph content, or of cells written out. */
export function ods(rows, rest = '') {
  const cell = (value) =>
    value.startsWith('<table:')
      ? value
      : `<table:table-cell office:value-type="string">${p(value)}</table:table-cell>`
  const body = rows.map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`)
  return odf(
    'spreadsheet',
    `<table:table table:name="Price list">${body.join('')}</table:table>${rest}`,
  )
}

export const formula = (text) =>
  `<table:table-cell table:formula="of:=${text.replaceAll('"', '&quot;')}" office:value-type="float" office:value="1">${p('1 kg')}</table:table-cell>`
