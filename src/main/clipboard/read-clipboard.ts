import { clipboard } from 'electron'

/** What password managers put beside a secret, on Linux, macOS and Windows. */
const concealingFormats = [
  'x-kde-passwordManagerHint',
  'org.nspasteboard.ConcealedType',
  'ExcludeClipboardContentFromMonitorProcessing',
  'Clipboard Viewer Ignore',
]

export async function readClipboardText(): Promise<{ text: string; concealed: boolean }> {
  const [text, ...marks] = await Promise.all([
    clipboard.readText(),
    ...concealingFormats.map((name) =>
      clipboard.has(`electron application/osclipboard;format="${name}"`),
    ),
  ])
  return { text, concealed: marks.includes(true) }
}

export async function readClipboardPicture(): Promise<Uint8Array | undefined> {
  const item = (await clipboard.read()).find(({ types }) => types.includes('image/png'))
  return item && new Uint8Array(await (await item.getType('image/png')).arrayBuffer())
}
