import type { Tag } from './tags.ts'

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/))

/** Elements that never have an end tag. */
export const voids = names('area base br col embed hr img input link meta param source track wbr')

/** Elements whose end tag may be left out before the next of their kind. */
export const selfEnding = names('p li dt dd tr td th option')

/** Elements that hold no markup, or whose text is shown without it. */
export const plainHolders = names('title textarea select datalist svg nav button')

const blocks = names(`address article aside blockquote body button caption center col colgroup
  datalist dd desc details dialog dir div dl dt fieldset figcaption figure footer foreignobject form
  frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li listing main menu nav
  noscript ol optgroup option p plaintext pre search section select summary table tbody td template
  text textarea tfoot th thead title tr ul xmp`)

const styles = names(`b big cite del dfn em font i ins mark s small span strike strong sub sup u`)

const code = names(`code iframe kbd listing math noembed noframes plaintext pre rp rt samp script
  style textarea tt var xmp`)

/** Whether the element ends a sentence. One that is not known is taken to be inline. */
export function isBlock(tag: Tag): boolean {
  return blocks.has(tag.name) || /display\s*:\s*(block|flex|grid|list)/.test(valueOf(tag, 'style'))
}

/** Whether the element may be written twice, or not at all. */
export function isStyle(tag: Tag): boolean {
  return styles.has(tag.name) && !tag.attributes.has('id')
}

/** Whether the element's text stays as it is. */
export function isKept(tag: Tag): boolean {
  // Word writes the author's keyboard in capitals (`lang=FR`), which says nothing of the text.
  const isForeign = /^(?!en\b|vi\b)[a-z]{2,3}\b/.test(
    valueOf(tag, 'lang') || valueOf(tag, 'xml:lang'),
  )
  const isNumeral = valueOf(tag, 'epub:type').includes('z3998:roman')
  return code.has(tag.name) || isNumeral || optsOut(tag) || (isForeign && !isBlock(tag))
}

export function optsOut(tag: Tag): boolean {
  return /^no$/i.test(valueOf(tag, 'translate')) || /\bnotranslate\b/.test(valueOf(tag, 'class'))
}

/** Whether the element says that it is a note mark or a printed page's number. */
export function isMarker(tag: Tag): boolean {
  const roles = ['epub:type', 'role', 'class'].map((name) => valueOf(tag, name)).join(' ')
  return /\b(noteref|backlink|pagebreak|pagenum|pageno|fnanchor|footnote-ref)\b/.test(roles)
}

const readable = names(`alt title placeholder abbr summary aria-label aria-description
  aria-placeholder aria-roledescription aria-valuetext`)

/** Whether people read an attribute's value. */
export function isReadable(tag: Tag, attribute: string): boolean {
  switch (attribute) {
    case 'label':
      return ['option', 'optgroup', 'track'].includes(tag.name)
    case 'value':
      return (
        tag.name === 'input' &&
        /^(button|reset|submit)$/i.test(valueOf(tag, 'type')) &&
        // The value of a named button is sent to the server.
        !tag.attributes.has('name')
      )
    case 'content':
      return /^(description|keywords|(og|twitter):(title|description|image:alt))$/i.test(
        valueOf(tag, 'name') || valueOf(tag, 'property'),
      )
    default:
      return readable.has(attribute) && tag.name !== 'link' && tag.name !== 'style'
  }
}

export function valueOf(tag: Tag, attribute: string): string {
  return tag.attributes.get(attribute)?.value ?? ''
}
