import { defineConfig } from 'vite'
import { engineThread, flatCommonJs, inlineTables, license, nativeAddons } from './node-bundle.js'

export default defineConfig({
  logLevel: 'warn',
  resolve: { alias: inlineTables },
  ssr: { noExternal: true, external: nativeAddons },
  build: {
    ssr: true,
    license,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: { dich: 'src/cli/dich.ts', 'gpu-process': 'src/cli/gpu-process.ts', ...engineThread },
      output: flatCommonJs,
    },
  },
})
