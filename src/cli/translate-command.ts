import { type Command, Option } from 'commander'
import { type AidFiles, readAids } from './aids.ts'
import type { TranslateFlags } from './flags.ts'
import { beamOption, deviceOption, threadsOption, wholeNumber } from './model-options.ts'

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
    .addOption(deviceOption())
    .addOption(threadsOption())
    .option('--prefix <words>', 'begin the translation with these words')
    .option('--alternatives <n>', 'also give other wordings', wholeNumber(20))
    .option('--glossary <file>', 'terms to use, as CSV, TSV or xlsx')
    .option('--memory <file>', 'approved sentences to reuse, as TMX')
    .addOption(
      new Option('--separators <style>', 'how 1,250.50 is written (default: vietnamese)').choices([
        'vietnamese',
        'english',
      ]),
    )
    .action(
      async (
        named: string[],
        typed: Omit<TranslateFlags, keyof AidFiles> & AidFiles,
        command: Command,
      ) => {
        const paths = named.length === 1 && named[0] === '-' ? [] : named
        if (paths.length > 0 && typed.text !== undefined)
          command.error('give files or --text, not both')
        if (paths.length > 0 && (typed.prefix ?? typed.alternatives) !== undefined) {
          command.error('--prefix and --alternatives are for --text and standard input, not files')
        }
        if (typed.lines && !typed.json && (typed.bilingual ?? typed.alternatives)) {
          command.error(
            '--lines gives one line for each line, so it cannot add originals or alternatives',
          )
        }
        const flags = { ...typed, ...(await readAids(typed)) }
        if (paths.length > 0)
          await (await import('./translate-files.ts')).translateFiles(paths, flags)
        else await (await import('./translate-input.ts')).translateInput(flags)
      },
    )
}
