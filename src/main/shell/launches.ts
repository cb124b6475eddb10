import { app } from 'electron'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { flags } from './launch-command.ts'

/** What the user wanted by starting the app, whether or not it was running already. */
export interface Launch {
  readonly wish: 'window' | 'clipboard' | 'tray'
  /** From "Open with", or from files dropped on the app's icon. */
  readonly documents: readonly string[]
}

export function thisLaunch(): Launch {
  const args = process.argv.slice(1)
  const names = ownArguments(args).filter((arg) => !arg.startsWith('-'))
  const documents = names.map((name) =>
    name.startsWith('file://') ? fileURLToPath(name) : resolve(name),
  )
  if (args.includes(flags.clipboard)) return { wish: 'clipboard', documents }
  return { wish: args.includes(flags.hidden) ? 'tray' : 'window', documents }
}

/** In a checkout, Electron's arguments and the app's folder come first. */
function ownArguments(args: string[]): string[] {
  if (!process.defaultApp) return args
  const folder = args.findIndex((arg) => resolve(arg) === app.getAppPath())
  return folder < 0 ? [] : args.slice(folder + 1)
}

/**
 * Whether the app was running already, and has now been handed this launch. Chromium would alter
 * the arguments on the way, and loses data that is not ASCII.
 */
export function handedOver(): boolean {
  const launch = encodeURIComponent(JSON.stringify(thisLaunch()))
  return !app.requestSingleInstanceLock({ launch })
}

/** Listens from now on, since macOS names files before the app is ready. Returns the way to answer. */
export function laterLaunches(): (answer: (launch: Launch) => void) => void {
  const early: Launch[] = []
  let take = (launch: Launch): void => void early.push(launch)
  app.on('second-instance', (_event, _args, _folder, data) => {
    take(JSON.parse(decodeURIComponent((data as { launch: string }).launch)) as Launch)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    take({ wish: 'window', documents: [path] })
  })
  return (answer) => {
    take = answer
    for (const launch of early) answer(launch)
  }
}
