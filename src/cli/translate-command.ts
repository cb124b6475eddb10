import { type Command, Option } from 'commander'
import type { ModelOptions } from '../core/translate/text-model.ts'
import type { FileOptions } from '../core/translate/translate-file.ts'
import { beamOption, threadsOption, wholeNumber } from './model-options.ts'

export interface TranslateFlags extends FileOptions, ModelOptions {
  readonly text?: string
  readonly json?: boolean
}

export function addTranslateCommand(program: Command): void {
  program
    .command('translate')
    .description('Translate files, folders, --text or standard input.')
    .argument('[paths...]', 'report.docx becomes report.vi.docx beside it')
    .option('--text <text>', 'translate this text')
    .option('--lines', 'give exactly one output line for each input line')
    .option('-o, --output <path>', 'where the result goes; a folder, for several files')
    .option('--force', 'replace a result that already exists')
    .option('--bilingual', 'keep each original paragraph beside its translation')
    .option('--json', 'print the result, with its flags, as JSON')
    .option('--model <id|folder>', 'the model to use (default: see "dich models")')
    .addOption(beamOption())
    .addOption(threadsOption())
    .option('--prefix <words>', 'begin the translation with these words')
    .option('--alternatives <n>', 'also give other wordings', wholeNumber(20))
    .addOption(
      new Option('--separators <style>', 'how 1,250.50 is written (default: vietnamese)').choices([
        'vietnamese',
        'english',
      ]),
    )
    .action(async (named: string[], flags: TranslateFlags, command: Command) => {
      const paths = named.length === 1 && named[0] === '-' ? [] : named
      if (paths.length > 0 && flags.text !== undefined)
        command.error('give files or --text, not both')
      if (paths.length > 0 && (flags.prefix ?? flags.alternatives) !== undefined) {
        command.error('--prefix and --alternatives are for --text and standard input, not files')
      }
      if (flags.lines && !flags.json && (flags.bilingual ?? flags.alternatives)) {
        command.error(
          '--lines gives one line for each line, so it cannot add originals or alternatives',
        )
      }
      if (paths.length > 0)
        await (await import('./translate-files.ts')).translateFiles(paths, flags)
      else await (await import('./translate-input.ts')).translateInput(flags)
    })
}
