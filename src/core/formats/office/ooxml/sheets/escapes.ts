/** Excel writes a character that XML cannot hold as `_x000D_`, and such a text as `_x005F_x000D_`. */
export function decodeCellText(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  )
}

export function encodeCellText(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)|(?![\t\n])\p{Cc}/giu, escape)
}

/** For attributes, where Excel escapes line breaks too. */
export function encodeName(text: string): string {
  return encodeCellText(text).replace(/[\t\n]/g, escape)
}

function escape(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).padStart(4, '0')}_`
}
