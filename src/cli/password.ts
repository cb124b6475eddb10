import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'

/** Asks on the terminal, without showing what is typed. */
export async function askPassword(path: string): Promise<string> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() })
  const terminal = createInterface({ input: process.stdin, output, terminal: true })
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'))
  // Only now has the terminal stopped echoing.
  process.stderr.write(`Password for ${path} (Enter to skip): `)
  const password = await terminal.question('').catch(() => '')
  terminal.close()
  process.stderr.write('\n')
  return password
}
