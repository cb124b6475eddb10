type KeyPress = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>

const namedKeys: Readonly<Record<string, string>> = {
  Space: 'Space',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
}

/** Taking these from every program would take away copying, and with it the hotkey's use. */
const editingKeys = /^(Control|Super)\+[ACVXZ]$/

/** Electron's name for a key press, unless that press is needed for ordinary typing. */
export function acceleratorFor(press: KeyPress): string | undefined {
  const key = /^[a-z]$/i.test(press.key)
    ? press.key.toUpperCase()
    : (/^(?:Key|Digit|Arrow|(?=F\d))(\w+)$/.exec(press.code)?.[1] ?? namedKeys[press.code])
  const held = press.ctrlKey || press.altKey || press.metaKey
  if (!key || !(held || /^F\d/.test(key))) return undefined
  const modifiers = [
    press.ctrlKey && 'Control',
    press.altKey && 'Alt',
    press.shiftKey && 'Shift',
    press.metaKey && 'Super',
  ]
  const accelerator = [...modifiers.filter(Boolean), key].join('+')
  return editingKeys.test(accelerator) ? undefined : accelerator
}
