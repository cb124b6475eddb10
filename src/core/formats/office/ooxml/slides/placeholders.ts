import { child, descendants } from '../../../xml-tree.ts'
import type { XmlElement } from '../../../xml.ts'
import type { Part } from '../../part.ts'
import type { ShapeContext } from '../drawing/text-style.ts'

/** How the shapes of a page inherit from its layout, its master and the presentation. */
export function placeholderContext(
  page: Part,
  templates: readonly Part[],
  presentation: Part,
): Pick<ShapeContext, 'templates' | 'defaults'> {
  const master = (templates.at(-1) ?? page).root
  const candidates = templates.map(({ root }) => descendants(root, 'p:sp').filter(placeholder))

  return {
    templates(shape) {
      if (!placeholder(shape)) return []
      // A layout's placeholder is found by its index, a master's by its kind.
      return candidates.flatMap((shapes, depth) => {
        const isMaster = depth === candidates.length - 1
        const byIndex = isMaster ? undefined : shapes.find((each) => index(each) === index(shape))
        return byIndex ?? shapes.find((each) => kind(each) === kind(shape)) ?? []
      })
    },
    defaults(shape) {
      const style = { title: 'p:titleStyle', body: 'p:bodyStyle' }[kind(shape) ?? '']
      const own = style
        ? (child(master, 'p:txStyles', style) ?? child(master, 'p:notesStyle'))
        : undefined
      return [own, child(presentation.root, 'p:defaultTextStyle')]
    },
  }
}

function placeholder(shape: XmlElement): XmlElement | undefined {
  return child(shape, 'p:nvSpPr', 'p:nvPr', 'p:ph')
}

function index(shape: XmlElement): string {
  return placeholder(shape)?.attributes.idx ?? '0'
}

function kind(shape: XmlElement): string | undefined {
  const own = placeholder(shape)
  const type = own?.attributes.type ?? ''
  if (!own || /^(dt|ftr|hdr|sldNum|sldImg)$/.test(type)) return own && type
  return type === 'title' || type === 'ctrTitle' ? 'title' : 'body'
}
