import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import {
  engineThread,
  flatCommonJs,
  inlineTables,
  license,
  nativeAddons,
} from './build/node-bundle.js'

// The oldest Electron that the desktop tests run on.
const node = 'node18'
const chrome = 'chrome114'

export default defineConfig({
  main: {
    resolve: { alias: inlineTables },
    build: {
      target: node,
      externalizeDeps: false,
      license,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          'translation-process': 'src/main/translation/translation-process.ts',
          'gpu-process': 'src/main/translation/gpu-process.ts',
          'install-process': 'src/main/models/install-process.ts',
          'store-thread': 'src/main/store/store-thread.ts',
          ...engineThread,
        },
        external: nativeAddons,
        output: flatCommonJs,
      },
    },
  },
  preload: {
    build: { target: node, externalizeDeps: false, rolldownOptions: { output: flatCommonJs } },
  },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      target: chrome,
      minify: true,
      license,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: ['src/renderer/index.html', 'src/renderer/popup.html'],
        checks: { bundlerTimings: false },
      },
    },
  },
})
