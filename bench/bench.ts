// `npm run bench`: beside CTranslate2 on the CPU or, with --device, beside `transformers` on a GPU.
const onGpu = process.argv.some((argument) => argument.startsWith('--device'))
await import(onGpu ? './speed-on-gpu.ts' : './speed.ts')

export {}
