/** Ctrl or ⌘ with a letter, whether or not Caps Lock is on. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const { ctrlKey, metaKey, shiftKey, altKey, key } = event
  return (ctrlKey || metaKey) && !shiftKey && !altKey && key.toLowerCase() === letter
}
