import { app, dialog, type BrowserWindow } from 'electron'
import { join } from 'node:path'

/** The path that the user chose for an export. Empty if they cancelled. */
export async function askWhereToSave(
  window: BrowserWindow,
  name: string,
  type: string,
): Promise<string> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), `${name}.${type}`),
    filters: [{ name: type.toUpperCase(), extensions: [type] }],
    properties: ['showOverwriteConfirmation'],
  })
  return filePath
}
