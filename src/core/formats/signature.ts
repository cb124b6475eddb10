/* eslint-disable no-control-regex -- signatures are bytes */
import { Problem } from '../problem.ts'
import { type FileKind, fileKinds, kindOf } from './registry.ts'

/** What a file's first bytes, read as Latin-1, show it to be. */
const signatures = {
  zip: /^PK(\x03\x04|\x05\x06)/,
  ole: /^\xd0\xcf\x11\xe0/,
  pdf: /^%PDF-/,
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  webp: /^RIFF.{4}WEBP/s,
  heic: /^.{4}ftyphei[cx]/s,
  rtf: /^\{\\rtf/,
}

const successors: Readonly<Record<string, string>> = { doc: 'docx', xls: 'xlsx', ppt: 'pptx' }
const pictures = ['png', 'jpg', 'jpeg', 'jfif']

/**
 * Throws a `Problem` if the bytes cannot be what the extension says. Extensions that this does not
 * know are taken to be text.
 */
export function checkSignature(bytes: Uint8Array, extension: string): void {
  const named = extension.replace(/^\./, '').toLowerCase()
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  if (file.length === 0) throw new Problem('empty', 'The file is empty. Save or download it again.')

  const head = file.toString('latin1', 0, 1024)
  const found = Object.entries(signatures).find(([, pattern]) => pattern.test(head))?.[0]
  if (found === 'ole' && file.includes('EncryptedPackage', 0, 'utf16le')) {
    throw new Problem(
      'encrypted',
      'The file is protected by a password. Open it in Office and save a copy without one.',
    )
  }
  if (found === 'ole' || Object.hasOwn(successors, named)) throw oldFormat(named)

  if (found === 'zip') checkZip(file, named)
  else if (found) {
    if (found !== named && !(pictures.includes(found) && pictures.includes(named))) {
      throw misnamed(named, found)
    }
  } else if (!mayLackSignature(head, named)) {
    throw new Problem(
      'misnamed',
      `The contents are not those of a .${named} file. Give it its true extension, or save it again as .${named}.`,
    )
  }
}

function checkZip(file: Buffer, named: string): void {
  const holds = (kind?: FileKind): boolean =>
    kind?.zipMarker !== undefined && file.lastIndexOf(kind.zipMarker) >= 0
  if (holds(kindOf(named))) return
  const found = fileKinds.find(holds)?.extensions[0]
  // A zip with no marker may be cut short, which its reader can tell better.
  if (found ?? !kindOf(named)?.zipMarker) throw misnamed(named, found ?? 'zip')
}

function mayLackSignature(head: string, named: string): boolean {
  // PDF readers allow anything before the header.
  if (named === 'pdf') return head.includes('%PDF-')
  if (kindOf(named)?.zipMarker ?? pictures.includes(named)) return false
  // UTF-16 text has no three zero bytes in a row. UTF-32 has, but starts with a byte order mark.
  return !head.includes('\0\0\0') || /^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(head)
}

function oldFormat(named: string): Problem {
  const modern = successors[named.slice(0, 3)]
  return new Problem(
    'old-format',
    `The file is in an Office 97–2003 format. Open it in Office or LibreOffice and save it as ${modern ? `.${modern}` : '.docx, .xlsx or .pptx'}.`,
  )
}

function misnamed(named: string, found: string): Problem {
  const remedies: Record<string, string> = {
    zip: 'Unpack it and translate the files inside.',
    webp: 'Save it as PNG or JPEG.',
    heic: 'Save it as PNG or JPEG.',
    rtf: 'Open it in Word or LibreOffice and save it as .docx.',
  }
  const remedy = remedies[found] ?? `Rename it to end in .${found}.`
  return new Problem('misnamed', `This is a .${found} file, not a .${named} file. ${remedy}`)
}
