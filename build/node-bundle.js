/** Native addons, which are loaded from node_modules. Everything else is bundled. */
export const nativeAddons = ['onnxruntime-node', 'better-sqlite3', 'tokenizers']

/** Chunks lie beside their entries, so that every file is equally far from the package's root. */
export const flatCommonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
}

/** An entry that every bundle holding the engine needs beside its own. */
export const engineThread = { 'engine-thread': 'src/core/engine/engine-thread.ts' }

/** On Node, fontkit's Unicode tables are read from beside their module, which a bundle is not. */
export const inlineTables = { '#binary-trie': './binaryTrie.browser.js' }

/** Each bundle holds the licences of the libraries that are in it. */
export const license = { fileName: 'LICENCES.md' }
