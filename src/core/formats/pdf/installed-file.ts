import { createRequire } from 'node:module'
import { join } from 'node:path'
import { packageRoot } from '../../paths.ts'

const require = createRequire(join(packageRoot, 'package.json'))

/** The path of a font, model or WebAssembly file in a dependency, from source or from a bundle. */
export function installedFile(specifier: string): string {
  return require.resolve(specifier)
}
