// What offers Dịch under "Open with" on each system, without making it any file's default program.
import { formats } from '../src/core/formats/registry.ts'

export const extensions = Object.keys(formats)

const openXml = 'application/vnd.openxmlformats-officedocument'
const openDocument = 'application/vnd.oasis.opendocument'
const withMacros = (kind: string): string => `application/vnd.ms-${kind}.macroEnabled.12`

/** As freedesktop.org's database spells them, capitals included. */
const extensionsByType: Readonly<Record<string, readonly string[]>> = {
  'text/plain': ['txt'],
  'text/html': ['html', 'htm'],
  'application/xhtml+xml': ['xhtml'],
  'text/markdown': ['md', 'markdown'],
  'application/x-subrip': ['srt'],
  'text/vtt': ['vtt'],
  'text/x-ssa': ['ass', 'ssa'],
  [`${openXml}.wordprocessingml.document`]: ['docx'],
  [`${openXml}.wordprocessingml.template`]: ['dotx'],
  [`${openXml}.spreadsheetml.sheet`]: ['xlsx'],
  [`${openXml}.spreadsheetml.template`]: ['xltx'],
  [`${openXml}.presentationml.presentation`]: ['pptx'],
  [`${openXml}.presentationml.slideshow`]: ['ppsx'],
  [`${openXml}.presentationml.template`]: ['potx'],
  [withMacros('word.document')]: ['docm'],
  [withMacros('word.template')]: ['dotm'],
  [withMacros('excel.sheet')]: ['xlsm'],
  [withMacros('excel.template')]: ['xltm'],
  [withMacros('powerpoint.presentation')]: ['pptm'],
  [withMacros('powerpoint.slideshow')]: ['ppsm'],
  [withMacros('powerpoint.template')]: ['potm'],
  [`${openDocument}.text`]: ['odt'],
  [`${openDocument}.text-template`]: ['ott'],
  [`${openDocument}.spreadsheet`]: ['ods'],
  [`${openDocument}.spreadsheet-template`]: ['ots'],
  [`${openDocument}.presentation`]: ['odp'],
  [`${openDocument}.presentation-template`]: ['otp'],
  'application/epub+zip': ['epub'],
  'application/pdf': ['pdf'],
  'image/png': ['png'],
  'image/jpeg': ['jpg', 'jpeg', 'jfif'],
}

export function mimeTypeOf(extension: string): string {
  const [type] = Object.entries(extensionsByType).find(([, own]) => own.includes(extension)) ?? []
  if (!type) throw new Error(`.${extension} needs a MIME type in build/open-with.ts`)
  return type
}

/** Linux knows a file by its type. */
export const mimeTypes = [...new Set(extensions.map(mimeTypeOf))]

const program = 'Dich.Document'
const key = (...path: string[]): string => `SHCTX "${['Software', 'Classes', ...path].join('\\')}"`
const offers = extensions.map(
  (extension) => `${key(`.${extension}`, 'OpenWithProgids')} "${program}"`,
)

/** For Windows, where the builder's own `fileAssociations` would take over every document. */
export const installerScript = [
  '!macro customInstall',
  `WriteRegStr ${key(program, 'shell', 'open', 'command')} "" '"$INSTDIR\\\${APP_EXECUTABLE_FILENAME}" "%1"'`,
  ...offers.map((offer) => `WriteRegStr ${offer} ""`),
  '!macroend',
  '!macro customUnInstall',
  ...offers.map((offer) => `DeleteRegValue ${offer}`),
  `DeleteRegKey ${key(program)}`,
  '!macroend',
].join('\n')
