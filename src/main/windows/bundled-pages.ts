import { protocol, session } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const developmentServer =
  process.env.NODE_ENV_ELECTRON_VITE === 'development' && process.env.ELECTRON_RENDERER_URL

/** A scheme of our own, because a page on file: may read other files. */
export const pagesUrl = developmentServer ? `${developmentServer}/` : 'app://dich/'

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true } },
  ])
}

/** Gives pages the bundled files and nothing else: no network, no permission, no dictionary. */
export function serveBundledPages(): void {
  protocol.handle('app', async ({ url }) => {
    // URL has resolved any `..`, and the name is not decoded, so it stays inside the folder.
    const file = join(import.meta.dirname, '../renderer', new URL(url).pathname)
    const body = await readFile(file).catch(() => undefined)
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: {
        'content-type': contentTypes[extname(file)] ?? 'application/octet-stream',
        'content-security-policy': contentSecurityPolicy,
      },
    })
  })

  const pages = session.defaultSession
  pages.setSpellCheckerEnabled(false)
  pages.setSpellCheckerLanguages([])
  pages.setPermissionCheckHandler(() => false)
  pages.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
  if (developmentServer) return
  pages.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(pagesUrl) }),
  )
}
