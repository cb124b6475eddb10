import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export interface Launched {
  readonly app: ElectronApplication
  readonly page: Page
}

/** A data folder of its own, which shares only the converted model with other runs. */
export function makeHome(settings: object = {}): string {
  const home = mkdtempSync(join(tmpdir(), 'dich-desktop-'))
  const graphs = resolve('node_modules/.cache/dich-test-home/graphs')
  mkdirSync(graphs, { recursive: true })
  symlinkSync(graphs, join(home, 'graphs'))
  const saved = { language: 'en', welcomed: true, ...settings }
  writeFileSync(join(home, 'settings.json'), JSON.stringify(saved))
  return home
}

export function electronPath(): string {
  return createRequire(resolve('package.json'))('electron') as string
}

export function environment(home: string): Record<string, string> {
  return { ...process.env, DICH_HOME: home, XDG_CONFIG_HOME: join(home, 'config') }
}

/** `place` may name another copy of the app than the checkout's, or another way to start Electron. */
export async function launch(
  home: string,
  args: string[] = [],
  env = {},
  place: { app?: string; executablePath?: string } = {},
): Promise<Launched> {
  const app = await _electron.launch({
    executablePath: place.executablePath,
    args: [place.app ?? '.', ...args],
    env: { ...environment(home), ...env },
    colorScheme: null,
  })
  await app.evaluate(completeClipboard)
  await app.evaluate(completeUtilityProcess, resolve('test/desktop/older-utility.cjs'))
  return { app, page: await pageOf(app, 'index.html') }
}

export async function pageOf(app: ElectronApplication, file: string): Promise<Page> {
  for (;;) {
    const page = app.windows().find((window) => window.url().endsWith(file))
    if (page) return page
    await new Promise((wake) => setTimeout(wake, 10))
  }
}

/** An Electron before 44 reads pictures and raw formats under other names. Runs in main. */
function completeClipboard({ clipboard }: typeof import('electron')): void {
  if ('read' in (clipboard as object)) return
  interface Older {
    has(format: string): boolean
    readBuffer(format: string): Uint8Array
  }
  const bindings = process as unknown as { _linkedBinding(name: string): Older }
  const older = bindings._linkedBinding('electron_common_clipboard')
  Object.assign(clipboard, {
    has(type: string) {
      return Promise.resolve(older.has(/format="(.*)"/.exec(type)?.[1] ?? type))
    },
    read() {
      const item = {
        types: ['image/png'].filter((type) => older.has(type)),
        getType(type: string) {
          return Promise.resolve(new Blob([older.readBuffer(type)]))
        },
      }
      return Promise.resolve([item])
    },
  })
}

function completeUtilityProcess(
  { utilityProcess }: typeof import('electron'),
  starter: string,
): void {
  if (parseInt(process.versions.electron) >= 29) return
  const older = utilityProcess.fork.bind(utilityProcess)
  Object.assign(utilityProcess, {
    fork(entry: string, _: string[], options: Electron.ForkOptions) {
      return older(starter, [entry], options)
    },
  })
}
