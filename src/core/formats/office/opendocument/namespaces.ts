const oasis = 'urn:oasis:names:tc:opendocument:xmlns'
const extension = 'urn:org:documentfoundation:names:experimental'

/** By the prefix that the specification uses. */
export const namespaces: Readonly<Record<string, string>> = {
  office: `${oasis}:office:1.0`,
  text: `${oasis}:text:1.0`,
  style: `${oasis}:style:1.0`,
  table: `${oasis}:table:1.0`,
  draw: `${oasis}:drawing:1.0`,
  presentation: `${oasis}:presentation:1.0`,
  form: `${oasis}:form:1.0`,
  manifest: `${oasis}:manifest:1.0`,
  fo: `${oasis}:xsl-fo-compatible:1.0`,
  svg: `${oasis}:svg-compatible:1.0`,
  calcext: `${extension}:calc:xmlns:calcext:1.0`,
  loext: `${extension}:office:xmlns:loext:1.0`,
  officeooo: 'http://openoffice.org/2009/office',
}

export const prefixes = Object.fromEntries(
  Object.entries(namespaces).map(([prefix, address]) => [address, prefix]),
)
