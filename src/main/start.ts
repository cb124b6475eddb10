import { app } from 'electron'
import { dataFolder } from '../core/paths.ts'
import { aidsHandlers } from './aids/aids-handlers.ts'
import { reviewHandlers } from './aids/review-handlers.ts'
import { ClipboardTranslation } from './clipboard/clipboard-translation.ts'
import { documentHandlers, startQueue } from './documents/document-handlers.ts'
import { historyHandlers } from './history/history-handlers.ts'
import { Recorder } from './history/recorder.ts'
import { startHistory } from './history/start-history.ts'
import { serve } from './ipc.ts'
import { logError } from './log.ts'
import { modelHandlers } from './models/model-handlers.ts'
import { openSettings } from './settings-file.ts'
import { createState, settingsHandlers } from './settings-handlers.ts'
import { bindHotkey } from './shell/hotkey.ts'
import { flags } from './shell/launch-command.ts'
import { startedAtLogin } from './shell/login-item.ts'
import { installMenus } from './shell/menus.ts'
import { Supervisor } from './translation/supervisor.ts'
import { typingHandlers } from './typing-handlers.ts'
import { serveBundledPages } from './windows/bundled-pages.ts'
import { MainWindow } from './windows/main-window.ts'

/** Builds the app's parts and joins them. The model takes longest, so it starts first. */
export function start(): void {
  const settingsFile = openSettings(dataFolder())
  const state = createState(settingsFile)
  const supervisor = new Supervisor(state)
  serveBundledPages()
  const main = new MainWindow(state, settingsFile)
  const history = startHistory(state)
  const recorder = new Recorder(history, state)
  const parts = { state, supervisor, recorder, main }

  const queue = startQueue(parts)
  const documents = documentHandlers(parts, queue)
  const clipboard = new ClipboardTranslation(parts)
  const translateClipboard = (): void => clipboard.start()

  serve({
    connect: () => ({ state: state.current, jobs: queue.jobs }),
    suspendHotkey: bindHotkey(state, translateClipboard),
    ...settingsHandlers(parts, settingsFile),
    ...typingHandlers(parts),
    ...modelHandlers(parts),
    ...historyHandlers(parts, history),
    ...aidsHandlers(parts, history),
    ...reviewHandlers(parts, queue),
    ...documents,
    ...clipboard.handlers,
  })
  installMenus(parts, { pickDocuments: documents.pickDocuments, translateClipboard })

  const answer = (args: readonly string[], focus = true): void => {
    if (args.includes(flags.clipboard)) translateClipboard()
    else if (!args.includes(flags.hidden)) main.show(focus)
  }
  main.window.once('ready-to-show', () => {
    // A popup that the hotkey opened meanwhile would close on losing the focus.
    if (!startedAtLogin()) answer(process.argv, !clipboard.showing)
    clipboard.prepare()
  })
  app.on('second-instance', (_, args) => answer(args))
  app.on('activate', () => main.show())

  app.on('before-quit', () => clipboard.close())
  app.once('will-quit', (event) => {
    event.preventDefault()
    supervisor.quit()
    queue.forgetFinished()
    recorder.flush()
    void history
      .close()
      .catch(logError)
      .then(() => app.exit())
  })
}
