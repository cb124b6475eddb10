import { app } from 'electron'
import { dataFolder } from '../core/paths.ts'
import { aidsHandlers } from './aids/aids-handlers.ts'
import { reviewHandlers } from './aids/review-handlers.ts'
import { ClipboardTranslation } from './clipboard/clipboard-translation.ts'
import { documentHandlers, startQueue } from './documents/document-handlers.ts'
import { historyHandlers } from './history/history-handlers.ts'
import { Recorder } from './history/recorder.ts'
import { serve } from './ipc.ts'
import { logError } from './log.ts'
import { modelHandlers } from './models/model-handlers.ts'
import { openSettings } from './settings-file.ts'
import { createState, settingsHandlers } from './settings-handlers.ts'
import { bindHotkey } from './shell/hotkey.ts'
import { type Launch, thisLaunch } from './shell/launches.ts'
import { startedAtMacLogin } from './shell/login-item.ts'
import { installMenus } from './shell/menus.ts'
import { startStore } from './store/start-store.ts'
import { deviceHandlers } from './translation/device-handlers.ts'
import { Supervisor } from './translation/supervisor.ts'
import { typingHandlers } from './typing-handlers.ts'
import { serveBundledPages } from './windows/bundled-pages.ts'
import { MainWindow } from './windows/main-window.ts'

/**
 * Builds the app's parts and joins them. The model takes longest, so it starts first. Returns the
 * way to answer a later launch.
 */
export function start(): (launch: Launch) => void {
  const settingsFile = openSettings(dataFolder())
  const state = createState(settingsFile)
  const supervisor = new Supervisor(state)
  serveBundledPages()
  const main = new MainWindow(state, settingsFile)
  const store = startStore(state)
  const recorder = new Recorder(store, state)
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
    ...deviceHandlers(parts),
    ...historyHandlers(parts, store),
    ...aidsHandlers(parts, store),
    ...reviewHandlers(parts, queue),
    ...documents,
    ...clipboard.handlers,
  })
  installMenus(parts, { pickDocuments: documents.pickDocuments, translateClipboard })

  const answer = (launch: Launch, focus = true): void => {
    if (launch.wish === 'clipboard') translateClipboard()
    if (launch.wish === 'window') main.show(focus)
    void documents.addDocuments([...launch.documents])
  }
  main.window.once('ready-to-show', () => {
    // A popup that the hotkey opened meanwhile would close on losing the focus.
    if (!startedAtMacLogin()) answer(thisLaunch(), !clipboard.showing)
    // Not sooner, when it would take a core from the loading model.
    void state.until(({ engine }) => engine.status !== 'loading').then(() => clipboard.prepare())
  })
  app.on('activate', () => main.show())

  app.on('before-quit', () => clipboard.close())
  app.once('will-quit', (event) => {
    event.preventDefault()
    supervisor.quit()
    queue.forgetFinished()
    recorder.flush()
    void store
      .close()
      .catch(logError)
      .then(() => app.exit())
  })
  return answer
}
