import { app } from 'electron'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { iconPath } from './icon.ts'
import { commandLine, flags, launchCommand } from './launch-command.ts'

/** At login the app starts without its window, ready for the hotkey. */
export async function setStartAtLogin(wanted: boolean): Promise<void> {
  const command = launchCommand(flags.hidden)
  if (process.platform !== 'linux') {
    const [path, ...args] = command
    app.setLoginItemSettings({ openAtLogin: wanted, path, args })
    return
  }

  const folder = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'autostart')
  const entry = join(folder, 'dich.desktop')
  if (!wanted) return rm(entry, { force: true })
  const exec = commandLine(command).replace(/[\\%]/g, '$&$&')
  await mkdir(folder, { recursive: true })
  await writeFile(
    entry,
    `[Desktop Entry]\nType=Application\nName=Dịch\nIcon=${iconPath}\nExec=${exec}\n`,
  )
}

/** macOS passes no arguments to a login item. */
export function startedAtMacLogin(): boolean {
  return process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin
}
