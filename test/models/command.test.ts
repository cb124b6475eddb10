import { expect, test } from 'vitest'
import { workplace } from '../cli/dich.ts'
import { tiny, useEmptyHome } from './checkpoints.ts'

useEmptyHome()

test('a folder is added, fails its self-test, is chosen anyway, and is removed', () => {
  const { dich } = workplace()
  const defaultModel = () =>
    JSON.parse(dich(['models', 'list', '--json']).stdout).models.find((model) => model.isDefault).id

  const added = dich(['models', 'add', tiny('bart')])
  expect(added.status).toBe(1)
  expect(added.stdout).toMatch(/failed its self-test[^]*the default is builtin.*--model bart/)
  dich(['models', 'use', 'bart'])
  expect(defaultModel()).toBe('bart')
  expect(dich(['models', 'remove', 'bart']).status).toBe(0)
  expect(defaultModel()).toBe('builtin')
  expect(dich(['models']).stdout).toMatch(/^ +nllb +available +2.5 GB +cc-by-nc-4.0/m)
})
