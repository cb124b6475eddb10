import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { isFolder } from '../is-folder.ts'
import { Problem } from '../problem.ts'
import { catalogue, idOf } from './catalogue.ts'
import { checkpointFiles } from './checkpoint/checkpoint-files.ts'
import { checkpointOf } from './model-store.ts'

export function notInstalled(name: string): Problem {
  const id = idOf(name)
  const message = catalogue.some((entry) => entry.id === id)
    ? `${id} is not installed. Get it with "dich models add ${id}".`
    : `There is no model "${name}". See "dich models list", or name a model's folder.`
  return new Problem('missing-model', message)
}

/** The checkpoint folder for a model's id, or for a path. */
export function findModel(name: string): string {
  const folder = checkpointOf(idOf(name)) ?? resolve(name)
  if (!isFolder(folder)) throw notInstalled(name)
  checkpointFiles(folder, readdirSync(folder))
  return folder
}
