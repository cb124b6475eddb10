import { type Command, InvalidArgumentError } from 'commander'
import type { EvalFlags } from './flags.ts'
import { deviceOption, threadsOption, wholeNumber } from './model-options.ts'

const MOST_LINES = 1e6

function onlyOne(path: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this option only once.')
  return path
}

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description('Score translations against a reference, and compare them.')
    .requiredOption('--ref <file>', 'the reference translation, one segment a line', onlyOne)
    .option('--hyp <files...>', 'translations to score; - is standard input')
    .option('--src <file>', 'the English, for models to translate and the pages to show', onlyOne)
    .option('--model <ids...>', 'models or their folders (without it or --hyp, the default model)')
    .option(
      '--beam <n...>',
      'run each model at each of these widths (default: 5)',
      (text, earlier?: number[]) => [...(earlier ?? []), wholeNumber(64)(text)],
    )
    .addOption(deviceOption())
    .addOption(threadsOption())
    .option(
      '--diagnose <n>',
      'sentences on which to tell search errors from model errors',
      wholeNumber(MOST_LINES),
      200,
    )
    .option('--no-diagnose', 'skip that')
    .option('--json', 'print the result as JSON')
    .option('--report <file.html>', 'write a page with plots and the worst lines')
    .option('--rate <file.html>', 'write a page on which a person rates the systems, blind')
    .option('--rate-lines <n>', 'lines to rate', wholeNumber(MOST_LINES), 50)
    .option('--force', 'replace a page that already exists')
    .action(async (flags: EvalFlags, command: Command) => {
      const { ref, hyp, src, model, beam } = flags
      if (src === undefined && model) command.error('--model needs --src, the English to translate')
      if (src === undefined && !hyp)
        command.error('give --hyp with translations, or --src to translate')
      if (hyp && beam && !model) command.error('--beam is for a model: add --model')
      if ([ref, src, hyp].flat().filter((path) => path === '-').length > 1) {
        command.error('only one file can come from standard input')
      }
      await (await import('./eval-files.ts')).evaluateFiles(flags)
    })
}
