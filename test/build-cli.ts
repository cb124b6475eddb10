import { execFileSync } from 'node:child_process'

/** Tests run the command line as users get it: bundled. */
export function setup() {
  execFileSync(process.execPath, ['build/run-cli.js', '--version'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
}
