import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import x11 from 'x11'

const run = promisify(execFile)

/** Real key presses and pointer moves, through the X server. */
export const xdotool = (...args) => run('xdotool', args.map(String))

export const pressHotkey = () => xdotool('key', 'ctrl+alt+q')

/** Another program on the same display, which can own the clipboard and hold a key. */
export async function connectOtherProgram() {
  const display = await promisify(x11.createClient)()
  const X = display.client
  const { root } = display.screen[0]
  const atom = (name) => promisify(X.InternAtom).call(X, false, name)
  const settled = () => promisify(X.GetInputFocus).call(X)
  const [clipboard, targets] = [await atom('CLIPBOARD'), await atom('TARGETS')]
  const window = X.AllocID()
  X.CreateWindow(window, root, 0, 0, 1, 1)

  let offered = new Map()
  let reads = 0
  X.on('event', ({ name, requestor, selection, target, property, time }) => {
    if (name !== 'SelectionRequest') return
    const data = offered.get(target)
    if (data) reads++
    if (data) X.ChangeProperty(0, requestor, property, target, 8, data)
    else if (target === targets)
      X.ChangeProperty(0, requestor, property, X.atoms.ATOM, 32, [...offered.keys()])
    else property = 0
    X.SendEvent(requestor, 0, 0, {
      name: 'SelectionNotify',
      requestor,
      selection,
      target,
      property,
      time,
    })
  })

  async function offer(formats) {
    offered = new Map()
    for (const [name, data] of Object.entries(formats))
      offered.set(await atom(name), Buffer.from(data))
    X.SetSelectionOwner(window, clipboard)
    await settled()
  }

  return {
    copy: (text) => offer({ UTF8_STRING: text }),
    /** As KeePassXC does. */
    copySecret: (text) => offer({ UTF8_STRING: text, 'x-kde-passwordManagerHint': 'secret' }),
    copyPicture: (png) => offer({ 'image/png': png }),
    paste: async () => (await run('xclip', ['-o', '-selection', 'clipboard'])).stdout,
    /** How often the clipboard's content has been fetched. */
    reads: () => reads,
    async holdHotkey() {
      const [controlAndAlt, keyQ] = [4 | 8, 24]
      X.GrabKey(root, 0, controlAndAlt, keyQ, 1, 1)
      await settled()
    },
    quit: () => X.terminate(),
  }
}
