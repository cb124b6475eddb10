// What offers Dịch under "Open with" on each system, without making it any file's default program.
import { formats } from '../src/core/formats/registry.ts'

export const extensions = Object.keys(formats)

const office = 'application/vnd.openxmlformats-officedocument'

/** Linux knows a file by its type. */
export const mimeTypes = [
  ...['plain', 'html', 'markdown', 'vtt', 'x-ssa'].map((type) => `text/${type}`),
  ...['xhtml+xml', 'epub+zip', 'x-subrip', 'pdf'].map((type) => `application/${type}`),
  `${office}.wordprocessingml.document`,
  `${office}.presentationml.presentation`,
  `${office}.spreadsheetml.sheet`,
  ...['text', 'presentation', 'spreadsheet'].map(
    (type) => `application/vnd.oasis.opendocument.${type}`,
  ),
  'image/png',
  'image/jpeg',
]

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
