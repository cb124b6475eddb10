import { limits } from '../limits.ts'
import type { Format } from './format.ts'

/** Files that one reader reads, whichever of their extensions they have. */
export interface FileKind {
  /** The usual one first. */
  readonly extensions: readonly [string, ...string[]]
  /** Each format is loaded when first used, which keeps start-up short. */
  readonly load: () => Promise<Format>
  readonly mostBytes?: number
  /** For a zip, a string that it holds uncompressed: a part's name, or its media type. */
  readonly zipMarker?: string
}

const officeOpenXml = async (): Promise<Format> =>
  (await import('./office/ooxml/office-open-xml.ts')).officeOpenXml
const openDocument = async (): Promise<Format> =>
  (await import('./office/opendocument/open-document.ts')).openDocument

export const fileKinds: readonly FileKind[] = [
  {
    extensions: ['txt'],
    load: async () => (await import('./plain-text.ts')).plainText,
    mostBytes: limits.textBytes,
  },
  {
    extensions: ['html', 'htm'],
    load: async () => (await import('./html/html.ts')).html,
    mostBytes: limits.markupBytes,
  },
  {
    extensions: ['xhtml'],
    load: async () => (await import('./html/html.ts')).xhtml,
    mostBytes: limits.markupBytes,
  },
  {
    extensions: ['md', 'markdown'],
    load: async () => (await import('./markdown/markdown.ts')).markdown,
    mostBytes: limits.markdownBytes,
  },
  {
    extensions: ['srt', 'vtt', 'ass', 'ssa'],
    load: async () => (await import('./subtitles/subtitles.ts')).subtitles,
    mostBytes: limits.textBytes,
  },
  { extensions: ['docx', 'docm', 'dotx', 'dotm'], load: officeOpenXml, zipMarker: 'word/' },
  { extensions: ['xlsx', 'xlsm', 'xltx', 'xltm'], load: officeOpenXml, zipMarker: 'xl/workbook' },
  {
    extensions: ['pptx', 'pptm', 'ppsx', 'ppsm', 'potx', 'potm'],
    load: officeOpenXml,
    zipMarker: 'ppt/presentation',
  },
  { extensions: ['odt', 'ott'], load: openDocument, zipMarker: 'opendocument.text' },
  { extensions: ['ods', 'ots'], load: openDocument, zipMarker: 'opendocument.spreadsheet' },
  { extensions: ['odp', 'otp'], load: openDocument, zipMarker: 'opendocument.presentation' },
  {
    extensions: ['epub'],
    load: async () => (await import('./epub/epub.ts')).epub,
    zipMarker: 'META-INF/container.xml',
  },
  { extensions: ['pdf'], load: async () => (await import('./pdf/pdf.ts')).pdf },
  { extensions: ['png'], load: async () => (await import('./picture/picture.ts')).png },
  {
    extensions: ['jpg', 'jpeg', 'jfif'],
    load: async () => (await import('./picture/picture.ts')).jpeg,
  },
]

export function kindOf(extension: string): FileKind | undefined {
  return fileKinds.find(({ extensions }) => extensions.includes(extension))
}

/** By file extension. */
export const formats: Readonly<Record<string, FileKind['load']>> = Object.fromEntries(
  fileKinds.flatMap(({ extensions, load }) => extensions.map((extension) => [extension, load])),
)
