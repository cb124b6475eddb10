import { BrowserWindow, ipcMain, type WebContents } from 'electron'
import {
  requests,
  type Arguments,
  type Events,
  type Reply,
  type Request,
} from '../preload/contract.ts'
import { logError } from './log.ts'
import { pagesUrl } from './windows/bundled-pages.ts'

export type Handlers = {
  readonly [R in Request]: (...args: Arguments<R>) => Reply<R> | Promise<Reply<R>>
}

/** Events for pages that do not listen yet. */
const heldBack = new WeakMap<WebContents, (() => void)[]>()
const connected = new WeakSet<WebContents>()

/** Answers the contract's requests, from the app's own pages only and with valid arguments only. */
export function serve(handlers: Handlers): void {
  for (const request of Object.keys(requests) as Request[]) {
    const handler = handlers[request] as (...args: unknown[]) => unknown
    ipcMain.handle(`dich:${request}`, async ({ sender, senderFrame }, ...args) => {
      try {
        if (!senderFrame?.url.startsWith(pagesUrl)) throw new Error('unknown sender')
        if (request === 'connect') connect(sender)
        return await handler(...requests[request].parse(args))
      } catch (error) {
        logError(error)
        // Electron prints what is thrown here, and the cause may quote the user's text.
        // eslint-disable-next-line preserve-caught-error
        throw new Error(`${request} failed`)
      }
    })
  }
}

function connect(page: WebContents): void {
  connected.add(page)
  for (const deliver of heldBack.get(page) ?? []) deliver()
  heldBack.delete(page)
}

export function send<E extends keyof Events>(
  page: WebContents,
  event: E,
  payload: Events[E],
): void {
  const deliver = (): void => page.send(`dich:${event}`, payload)
  if (connected.has(page)) deliver()
  else heldBack.set(page, [...(heldBack.get(page) ?? []), deliver])
}

/** For news that a page would also learn on connecting. */
export function broadcast<E extends keyof Events>(event: E, payload: Events[E]): void {
  for (const { webContents } of BrowserWindow.getAllWindows())
    if (connected.has(webContents)) send(webContents, event, payload)
}
