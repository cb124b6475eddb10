import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from './contract.ts'

const bridge: Bridge = {
  ask: (request, ...args) => ipcRenderer.invoke(`dich:${request}`, ...args),
  on(event, listener) {
    const forward = (_: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload)
    ipcRenderer.on(`dich:${event}`, forward)
    return () => void ipcRenderer.off(`dich:${event}`, forward)
  },
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('dich', bridge)
