/** Set above what people bring. Input past a limit is refused before any work is done on it. */
export const limits = {
  fileBytes: 500e6,
  unpackedBytes: 4e9,
  archiveEntries: 100_000,
  nesting: 1_000,
  pdfPages: 5_000,
  clipboardCharacters: 200_000,
} as const
