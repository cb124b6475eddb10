import type { Command } from 'commander'

const actions = (): Promise<typeof import('./models-actions.ts')> => import('./models-actions.ts')

export function addModelsCommand(program: Command): void {
  const models = program.command('models').description('List, download, check and remove models.')
  models
    .command('list', { isDefault: true })
    .description('Show the installed models, and those that can be downloaded.')
    .option('--json', 'print the list as JSON')
    .action(async (flags: { json?: boolean }) => (await actions()).list(flags))
  models
    .command('add')
    .description('Download or import a model. If it passes its self-test, it becomes the default.')
    .argument('<model>', 'an id from the list, a Hugging Face repository, or a folder')
    .option('-y, --yes', 'do not ask before downloading')
    .action(async (name: string, flags: { yes?: boolean }) => (await actions()).add(name, flags))
  models
    .command('remove')
    .description('Delete a model, or an unfinished download.')
    .argument('<id>')
    .action(async (id: string) => (await actions()).remove(id))
  models
    .command('check')
    .description('Test that a model translates to Vietnamese.')
    .argument('[model]', 'an id or a folder (default: the default model)')
    .action(async (name?: string) => (await actions()).check(name))
  models
    .command('use')
    .description('Make a model the default.')
    .argument('<id>')
    .action(async (id: string) => (await actions()).use(id))
}
