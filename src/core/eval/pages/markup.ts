import { escapeUTF8 } from 'entities/escape'

/** HTML that may go into a page as it is. Strings never do. */
export interface Markup {
  readonly html: string
}

export type Content = Markup | string | number | false | undefined | readonly Content[]

function render(content: Content): string {
  if (content === false || content === undefined) return ''
  if (typeof content !== 'object') return escapeUTF8(String(content))
  return 'html' in content ? content.html : content.map(render).join('')
}

/** A template whose values are escaped, unless they came from this function. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { html: parts.map((part, i) => part + render(values[i])).join('') }
}
