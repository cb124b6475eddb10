#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { addDoctorCommand } from './doctor-command.ts'
import { addEvalCommand } from './eval-command.ts'
import { EXIT, reportFailure } from './failure.ts'
import { addModelsCommand } from './models-command.ts'
import { addTranslateCommand } from './translate-command.ts'

const program = new Command('dich')
  .description('Translates English to Vietnamese, offline.')
  .version(version)
  .configureOutput({
    outputError: (text, write) =>
      write(
        `dich: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}\n`,
      ),
  })
  .exitOverride()
addTranslateCommand(program)
addEvalCommand(program)
addModelsCommand(program)
addDoctorCommand(program)

// `dich … | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error)
  process.exit()
})

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportFailure(error)
  else if (error.exitCode !== 0) process.exitCode = EXIT.wrongCall
})
