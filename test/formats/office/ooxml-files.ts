import { posix } from 'node:path'

const schemas = 'http://schemas.openxmlformats.org'
const microsoft = 'http://schemas.microsoft.com/office'
const declarations = Object.entries({
  w: `${schemas}/wordprocessingml/2006/main`,
  p: `${schemas}/presentationml/2006/main`,
  a: `${schemas}/drawingml/2006/main`,
  c: `${schemas}/drawingml/2006/chart`,
  wp: `${schemas}/drawingml/2006/wordprocessingDrawing`,
  r: `${schemas}/officeDocument/2006/relationships`,
  m: `${schemas}/officeDocument/2006/math`,
  mc: `${schemas}/markup-compatibility/2006`,
  v: 'urn:schemas-microsoft-com:vml',
  dsp: `${microsoft}/drawing/2008/diagram`,
  x14: `${microsoft}/spreadsheetml/2009/9/main`,
  xm: `${microsoft}/excel/2006/main`,
})
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(' ')

export const xml = (root, content, attributes = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\r\n<${root} xmlns="${schemas}/spreadsheetml/2006/main" ${declarations} ${attributes}>${content}</${root}>`

/** A part, and the parts that it refers to. Their ids are their names. */
export const part = (type, name, content, ...related) => ({ type, name, content, related })

export function pack(main) {
  const entries = {
    '[Content_Types].xml': '<Types/>',
    'media/picture.png': Uint8Array.of(137, 80, 0, 255),
  }
  const add = ({ name, content, related }) => {
    if (name) entries[name] = content
    if (related.length === 0) return
    const { dir, base } = posix.parse(name)
    const list = related.map(
      (each) =>
        `<Relationship Id="${each.name}" Type="${schemas}/officeDocument/2006/relationships/${each.type}" Target="${posix.relative(`/${dir}`, `/${each.name}`)}"/>`,
    )
    entries[posix.join(dir, '_rels', `${base}.rels`)] =
      `<Relationships xmlns="${schemas}/package/2006/relationships">${list.join('')}</Relationships>`
    related.forEach(add)
  }
  add(part('', '', '', main))
  return entries
}

// Word

export const run = (text, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`
export const paragraph = (...content) =>
  `<w:p>${content.map((each) => (each.startsWith('<') ? each : run(each))).join('')}</w:p>`
export const sign = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
export const fieldStart = (...code) =>
  sign('begin') +
  code.map((each) => `<w:r><w:instrText>${each}</w:instrText></w:r>`).join('') +
  sign('separate')
export const field = (code, result) => fieldStart(code) + run(result) + sign('end')
export const noteMark = (id) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`
export const textBox = (content) =>
  `<w:r><w:pict><v:shape><v:textbox><w:txbxContent>${content}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`
export const wordPart = (type, root, content) => part(type, `word/${type}.xml`, xml(root, content))
export const docx = (body, ...related) =>
  pack(
    part(
      'officeDocument',
      'word/document.xml',
      xml('w:document', `<w:body>${body}</w:body>`),
      ...related,
    ),
  )

/** One sentence in each place where Word keeps text. */
export const everyPlace = (sentence) => {
  const one = paragraph(sentence)
  return docx(
    `${one}<w:tbl><w:tr><w:tc>${one}</w:tc></w:tr></w:tbl>${paragraph(textBox(one), noteMark(1))}`,
    wordPart('header', 'w:hdr', one),
    wordPart('footer', 'w:ftr', one),
    wordPart('footnotes', 'w:footnotes', `<w:footnote w:id="1">${one}</w:footnote>`),
    wordPart('endnotes', 'w:endnotes', `<w:endnote w:id="1">${one}</w:endnote>`),
    wordPart('comments', 'w:comments', `<w:comment w:id="1">${one}</w:comment>`),
  )
}

// PowerPoint

export const slideRun = (text, attributes = '', content = '') =>
  `<a:r><a:rPr lang="en-US" ${attributes}>${content}</a:rPr><a:t>${text}</a:t></a:r>`
export const size = (width, height) =>
  `<a:xfrm><a:ext cx="${width * 12700}" cy="${height * 12700}"/></a:xfrm>`
export const shape = (runs, { placeholder = '', extent = '', body = '<a:bodyPr/>' } = {}) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="2" name="Shape"/><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:spPr>${extent}</p:spPr><p:txBody>${body}<a:p>${runs}</a:p></p:txBody></p:sp>`
export const page = (root, shapes, rest = '') =>
  xml(root, `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>${rest}`)

export function pptx(
  shapes,
  { layout = '', master = '', styles = '', font = 'Calibri', related = [] } = {},
) {
  const fonts = `<a:majorFont><a:latin typeface="${font}"/></a:majorFont><a:minorFont><a:latin typeface="${font}"/></a:minorFont>`
  const theme = part(
    'theme',
    'ppt/theme.xml',
    xml('a:theme', `<a:themeElements><a:fontScheme>${fonts}</a:fontScheme></a:themeElements>`),
  )
  const masterPart = part(
    'slideMaster',
    'ppt/master.xml',
    page('p:sldMaster', master, `<p:txStyles>${styles}</p:txStyles>`),
    theme,
  )
  const layoutPart = part('slideLayout', 'ppt/layout.xml', page('p:sldLayout', layout), masterPart)
  const slide = part('slide', 'ppt/slides/1.xml', page('p:sld', shapes), layoutPart, ...related)
  const list = xml('p:presentation', '<p:sldIdLst><p:sldId r:id="ppt/slides/1.xml"/></p:sldIdLst>')
  const entries = pack(part('officeDocument', 'ppt/presentation.xml', list, slide, masterPart))
  const back = 'ppt/_rels/master.xml.rels'
  entries[back] = entries[back].replace(
    '</',
    '<Relationship Id="l" Type="/slideLayout" Target="layout.xml"/></',
  )
  return entries
}

export const chart = (label, ...related) =>
  part(
    'chart',
    'charts/chart.xml',
    xml(
      'c:chartSpace',
      `<c:strCache><c:pt><c:v>${label}</c:v></c:pt></c:strCache><c:numCache><c:pt><c:v>1E3</c:v></c:pt></c:numCache>`,
    ),
    ...related,
  )

// Excel

/** Rows of shared strings, numbers, `=formulas`, `[formula, last result]` or cells written out. */
export function xlsx(rows, { sheet = '', book = '', related = [], bookRelated = [] } = {}) {
  const strings = []
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  const cell = (value) => {
    if (typeof value === 'number') return `<c><v>${value}</v></c>`
    if (Array.isArray(value))
      return `<c t="str"><f>${escape(value[0].slice(1))}</f><v>${value[1]}</v></c>`
    if (value.startsWith('<c')) return value
    if (value.startsWith('=')) return `<c><f>${escape(value.slice(1))}</f><v>0</v></c>`
    return `<c t="s"><v>${strings.push(`<si>${value.startsWith('<r') ? value : `<t>${value}</t>`}</si>`) - 1}</v></c>`
  }
  const data = rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')
  return pack(
    part(
      'officeDocument',
      'xl/workbook.xml',
      xml(
        'workbook',
        `<sheets><sheet name="Price list" r:id="xl/sheet.xml"/></sheets>${book}<calcPr/>`,
      ),
      part(
        'worksheet',
        'xl/sheet.xml',
        xml('worksheet', `<sheetData>${data}</sheetData>${sheet}`),
        ...related,
      ),
      part('sharedStrings', 'xl/strings.xml', xml('sst', strings.join(''))),
      ...bookRelated,
    ),
  )
}
