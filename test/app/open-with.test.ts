import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { extensions, mimeTypeOf, mimeTypes } from '../../build/open-with.ts'

const database = '/usr/share/mime/globs2'

test('Linux is offered macro-enabled files and templates, and a format with no type stops the build', () => {
  expect(mimeTypes).toContain('application/vnd.ms-excel.sheet.macroEnabled.12')
  expect(mimeTypes).toContain('application/vnd.oasis.opendocument.text-template')
  expect(() => mimeTypeOf('new')).toThrow('.new needs a MIME type')
})

test.skipIf(!existsSync(database))('each type is the one that the desktop gives the file', () => {
  const globs = readFileSync(database, 'utf8').split('\n')
  const typesOf = (extension) =>
    globs.filter((line) => line.endsWith(`:*.${extension}`)).map((line) => line.split(':')[1])
  // Where the database lacks an extension, as older ones do .jfif, the content decides.
  const known = extensions.filter((extension) => typesOf(extension).length > 0)
  expect(known).toContain('docm')
  for (const extension of known) expect(typesOf(extension)).toContain(mimeTypeOf(extension))
})
