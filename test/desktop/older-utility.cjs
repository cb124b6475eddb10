// Starts a utility process on an Electron before 29, which gives such a process no `net`.
const Module = process.getBuiltinModule('node:module')
const load = Module._load
Module._load = (name, ...rest) => (name === 'electron' ? { net: { fetch } } : load(name, ...rest))
load(process.argv[2], module)
