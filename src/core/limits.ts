/** Set above what people bring. Input past a limit is refused before any work is done on it. */
export const limits = {
  fileBytes: 500e6,
  /** Plain text, subtitles and glossaries. */
  textBytes: 20e6,
  lines: 1_000_000,
  markdownBytes: 5e6,
  /** Line ends, and the signs of emphasis, code, links, tags and tables. */
  markdownSigns: 200_000,
  /** A web page, a TMX file, or all the XML in a zip. */
  markupBytes: 100e6,
  paragraphs: 250_000,
  elements: 1_200_000,
  unpackedBytes: 4e9,
  archiveEntries: 100_000,
  nesting: 1_000,
  pdfPages: 5_000,
  picturePixels: 64e6,
  clipboardCharacters: 200_000,
} as const
