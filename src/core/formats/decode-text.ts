import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What English and Vietnamese get saved in. Offering more only makes short files guess wrong. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'cp1252', 'cp1258']

/** By its label on the web: `utf-16le`, where the detector says `utf-16-le`. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 })
  return encoding?.replace('16-', '16') ?? 'utf-8'
}

/** For files that do not declare their encoding. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes))
}
