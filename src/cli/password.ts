import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'

/** Asks on the terminal, without showing what is typed. */
export async function askPassword(path: string): Promise<string> {
  process.stderr.write(`Password for ${path} (Enter to skip): `)
  const output = new Writable({ write: (_chunk, _encoding, done) => done() })
  const terminal = createInterface({ input: process.stdin, output, terminal: true })
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'))
  const password = await terminal.question('').catch(() => '')
  terminal.close()
  process.stderr.write('\n')
  return password
}
