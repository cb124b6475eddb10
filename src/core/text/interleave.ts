/** Puts each line of a text above its translation. Both have the same lines. */
export function interleave(source: string, translation: string): string {
  const lineEnd = /\r\n|\r|\n/.exec(source)?.[0] ?? '\n'
  const originals = source.matchAll(/[^\r\n]+/g)
  return translation.replace(/[^\r\n]+/g, (line) => {
    const original = originals.next().value?.[0] ?? line
    return original === line ? line : original + lineEnd + line
  })
}
