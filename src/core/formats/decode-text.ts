import { detect } from 'chardet'
import iconv from 'iconv-lite'

/** For files that do not declare their encoding. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes) ?? 'utf-8')
}
