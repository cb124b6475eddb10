import { join } from 'node:path'
import { packageRoot } from '../../core/paths.ts'

export const iconPath = join(packageRoot, 'build/icon.png')
