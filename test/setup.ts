import fc from 'fast-check'
import { resolve } from 'node:path'

fc.configureGlobal({ seed: 2027 })

// Tests share converted graphs with each other, and never touch the user's own data.
process.env.DICH_HOME = resolve('node_modules/.cache/dich-test-home')
