import type { Configuration, FileSet } from 'electron-builder'

// An installer is built on the system and processor that it is for.
const { platform, arch } = process
const runtimeFolder = `bin/napi-v6/${platform}/${arch}`
const tokenizerSuffix = { linux: '-gnu', win32: '-msvc' }[platform as string] ?? ''
const fonts = ['400Regular*/*.ttf', '700Bold*/*.ttf']

/** What the bundles load from node_modules as they run. */
const dependencies: Readonly<Record<string, readonly string[]>> = {
  // On macOS the runtime comes twice, under two names.
  'onnxruntime-node': ['dist/*.js', `${runtimeFolder}/*`, '!**/libonnxruntime.*.*.*.dylib'],
  'onnxruntime-common': ['dist/cjs/*.{js,json}'],
  tokenizers: ['index.js', `tokenizers.${platform}-${arch}${tokenizerSuffix}.node`],
  'better-sqlite3': ['lib/**', `prebuilds/${platform}-${arch}.node`],
  '@embedpdf/pdfium': ['dist/pdfium.wasm'],
  'tesseract-wasm': ['dist/lib.js', 'dist/tesseract-core.wasm'],
  '@tesseract.js-data/eng': ['4.0.0_best_int/*'],
  '@expo-google-fonts/arimo': fonts,
  '@expo-google-fonts/tinos': fonts,
}

export const contents = {
  files: [
    {
      filter: [
        'package.json',
        'out/{main,preload,renderer}/**',
        'build/icon.png',
        'models/{builtin,lstm}/*',
      ],
    },
    ...Object.entries(dependencies).map(([name, files]) => ({
      from: `node_modules/${name}`,
      to: `node_modules/${name}`,
      filter: ['package.json', 'LICENSE*', ...files],
    })),
  ],
  // This tells the builder to add no dependencies of its own choosing, and to rebuild none.
  beforeBuild: () => false,
  asarUnpack: ['node_modules/**', 'models/**', 'build/**'],
  extraResources: [
    { from: 'build/licences', to: 'licences' },
    { from: 'LICENSE', to: 'licences/dich.txt' },
    { from: 'out/main/LICENCES.md', to: 'licences/bundled-in-the-app.md' },
    { from: 'out/renderer/LICENCES.md', to: 'licences/bundled-in-the-pages.md' },
  ],
} satisfies Configuration

/** A fresh Windows lacks Visual C++'s runtime, and an addon looks for it in its own folder. */
export function visualCppRuntime(): FileSet[] {
  const vcruntime = ['vcruntime140', 'vcruntime140_1']
  const needs = {
    tokenizers: vcruntime,
    [`onnxruntime-node/${runtimeFolder}`]: [
      ...vcruntime,
      'msvcp140',
      'msvcp140_1',
      'msvcp140_atomic_wait',
    ],
  }
  return Object.entries(needs).flatMap(([folder, libraries]) =>
    libraries.map((name) => ({
      from: `${process.env.SystemRoot ?? 'C:/Windows'}/System32/${name}.dll`,
      to: `app.asar.unpacked/node_modules/${folder}/${name}.dll`,
    })),
  )
}
