import { app } from 'electron'

export const flags = { clipboard: '--translate-clipboard', hidden: '--hidden' }

/** The program and arguments that start this copy of the app. */
export function launchCommand(flag: string): [program: string, ...args: string[]] {
  // An AppImage runs from a mount that is new each time.
  const program = process.env.APPIMAGE ?? process.execPath
  return process.defaultApp ? [program, app.getAppPath(), flag] : [program, flag]
}

/** Quoted so that a shell, a shortcut on Windows and a desktop entry all read it alike. */
export function commandLine(words: readonly string[]): string {
  const escape = (word: string): string =>
    process.platform === 'win32' ? word : word.replace(/["`$\\]/g, '\\$&')
  return words.map((word) => (/^[\w./-]+$/.test(word) ? word : `"${escape(word)}"`)).join(' ')
}
