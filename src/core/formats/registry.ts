import type { Format } from './format.ts'

/** By file extension. Each is loaded when first used, which keeps start-up short. */
export const formats: Readonly<Record<string, () => Promise<Format>>> = {
  txt: async () => (await import('./plain-text.ts')).plainText,
  html: async () => (await import('./html/html.ts')).html,
  htm: async () => (await import('./html/html.ts')).html,
  xhtml: async () => (await import('./html/html.ts')).xhtml,
  md: async () => (await import('./markdown/markdown.ts')).markdown,
  markdown: async () => (await import('./markdown/markdown.ts')).markdown,
  epub: async () => (await import('./epub/epub.ts')).epub,
  srt: async () => (await import('./subtitles/subtitles.ts')).subtitles,
  vtt: async () => (await import('./subtitles/subtitles.ts')).subtitles,
  ass: async () => (await import('./subtitles/subtitles.ts')).subtitles,
  ssa: async () => (await import('./subtitles/subtitles.ts')).subtitles,
  docx: async () => (await import('./office/ooxml/office-open-xml.ts')).officeOpenXml,
  pptx: async () => (await import('./office/ooxml/office-open-xml.ts')).officeOpenXml,
  xlsx: async () => (await import('./office/ooxml/office-open-xml.ts')).officeOpenXml,
  odt: async () => (await import('./office/opendocument/open-document.ts')).openDocument,
  odp: async () => (await import('./office/opendocument/open-document.ts')).openDocument,
  ods: async () => (await import('./office/opendocument/open-document.ts')).openDocument,
  pdf: async () => (await import('./pdf/pdf.ts')).pdf,
  png: async () => (await import('./picture/picture.ts')).png,
  jpg: async () => (await import('./picture/picture.ts')).jpeg,
  jpeg: async () => (await import('./picture/picture.ts')).jpeg,
}
