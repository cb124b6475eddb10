import { Menu, nativeImage, Tray, type MenuItemConstructorOptions as Item } from 'electron'
import type { Events } from '../../preload/contract.ts'
import type { Page } from '../../preload/state.ts'
import type { Parts } from '../parts.ts'
import { iconPath } from './icon.ts'
import { shellWords, type ShellWords } from './shell-words.ts'

export interface MenuActions {
  readonly pickDocuments: (place: 'file' | 'folder') => unknown
  readonly translateClipboard: () => void
}

const line: Item = { type: 'separator' }

/** The menu bar, the text fields' context menu and the tray icon, in the interface's language. */
export function installMenus({ state, main }: Parts, actions: MenuActions): void {
  const tray = new Tray(trayImage())
  tray.setToolTip('Dịch')
  if (process.platform !== 'darwin') tray.on('click', () => main.show())

  const item = (label: string, keys: string, click: () => unknown): Item => ({
    label,
    accelerator: `CommandOrControl+${keys}`,
    click: () => void click(),
  })
  const command = (name: Events['command']) => () => main.present('command', name)

  state.follow(
    ({ language }) => shellWords[language],
    (words) => {
      const page = (name: Exclude<Page, 'review'>, keys: string): Item =>
        item(words[name], keys, () => main.present('navigate', name))
      const clipboard: Item = { label: words.translateClipboard, click: actions.translateClipboard }
      const quit: Item = { label: words.quit, role: 'quit' }
      const file: Item[] = [
        item(words.newText, 'N', command('new-text')),
        item(words.openFiles, 'O', () => actions.pickDocuments('file')),
        item(words.openFolder, 'Shift+O', () => actions.pickDocuments('folder')),
        clipboard,
        line,
        { label: words.close, role: 'close' },
        ...(process.platform === 'darwin' ? [] : [{ ...quit, accelerator: 'Control+Q' }]),
      ]
      const edit: Item[] = [
        ...editItems(words),
        line,
        item(words.copyTranslation, 'Shift+C', command('copy-translation')),
        item(words.find, 'F', command('find')),
      ]
      const view: Item[] = [
        page('text', '1'),
        page('documents', '2'),
        page('history', '3'),
        page('glossary', '4'),
        page('memory', '5'),
        page('models', '6'),
        page('settings', ','),
        line,
        { label: words.zoomIn, role: 'zoomIn', accelerator: 'CommandOrControl+=' },
        { label: words.zoomOut, role: 'zoomOut' },
        { label: words.resetZoom, role: 'resetZoom' },
        { label: words.fullScreen, role: 'togglefullscreen' },
      ]
      const bar: Item[] = [
        { label: words.file, submenu: file },
        { label: words.edit, submenu: edit },
        { label: words.view, submenu: view },
      ]
      const macBar: Item[] = [{ role: 'appMenu' }, ...bar, { role: 'windowMenu' }]
      Menu.setApplicationMenu(Menu.buildFromTemplate(process.platform === 'darwin' ? macBar : bar))
      const open: Item = { label: words.open, click: () => main.show() }
      tray.setContextMenu(Menu.buildFromTemplate([open, clipboard, line, quit]))
    },
  )

  main.window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const all = editItems(shellWords[state.current.language])
    if (isEditable) Menu.buildFromTemplate(all).popup()
    else if (selectionText) Menu.buildFromTemplate(all.filter((i) => i.role === 'copy')).popup()
  })
}

function editItems(words: ShellWords): Item[] {
  const role = (name: Item['role'] & keyof ShellWords): Item => ({ label: words[name], role: name })
  return [
    role('undo'),
    role('redo'),
    line,
    role('cut'),
    role('copy'),
    role('paste'),
    role('selectAll'),
  ]
}

function trayImage(): Electron.NativeImage {
  const width = process.platform === 'darwin' ? 18 : 32
  const doubled = nativeImage.createFromPath(iconPath).resize({ width: 2 * width })
  return nativeImage.createFromBuffer(doubled.toPNG(), { scaleFactor: 2 })
}
