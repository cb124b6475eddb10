// `npm run dich`: builds the command line if its source has changed, then runs it.
import { readdirSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

const entry = 'out/cli/dich.cjs'
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const sources = ['src/cli', 'src/core'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
)

const builtAt = changedAt(entry)
if ([...sources, 'package-lock.json'].some((path) => changedAt(path) > builtAt)) {
  const { build } = await import('vite')
  await build({ configFile: 'build/cli.config.js', logLevel: 'error' })
}

// npm runs scripts in the package's root, but paths are typed relative to where the user is.
process.chdir(process.env.INIT_CWD ?? '.')
createRequire(import.meta.url)(`../${entry}`)
