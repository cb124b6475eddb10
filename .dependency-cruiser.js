/** What each layer may import, besides itself and the files directly in `src/core`. */
const layers = {
  renderer: ['preload'],
  preload: [],
  main: ['preload', 'core'],
  cli: ['core'],
  'core/text': [],
  'core/formats': ['core/text'],
  'core/models': ['core/text'],
  'core/engine': ['core/models'],
  'core/devices': ['core/engine', 'core/models'],
  'core/translate': ['core/text', 'core/formats', 'core/devices', 'core/engine', 'core/models'],
  'core/library': ['core/text', 'core/models', 'core/translate', 'core/eval'],
  'core/store': ['core/text'],
  'core/eval': ['core/text', 'core/formats', 'core/translate', 'core/engine', 'core/models'],
}

const layerRules = Object.entries(layers).map(([layer, allowed]) => ({
  name: `layer-${layer.replace('/', '-')}`,
  from: { path: `^src/${layer}/` },
  to: {
    path: '^src/',
    pathNot: [`^src/(${[layer, ...allowed].join('|')})/`, '^src/core/[^/]+$'],
    // The window's contract names core's types, which leave no code in the bundle.
    ...(['renderer', 'preload'].includes(layer) && { dependencyTypesNot: ['type-only'] }),
  },
}))

const rules = [
  ...layerRules,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true, pathNot: '[?]' } },
  {
    name: 'electron-stays-in-the-shell',
    from: { path: '^src/(core|cli|renderer)/' },
    to: { path: 'node_modules/electron/' },
  },
  {
    name: 'no-node-in-the-page',
    from: { path: '^src/renderer/' },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'cli-opens-no-database', from: { path: '^src/cli/' }, to: { path: '^src/core/store/' } },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'svelte', 'default', 'types'],
    },
  },
}
