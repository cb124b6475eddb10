export const nativeAddons: string[]
export const flatCommonJs: { format: 'cjs'; entryFileNames: string; chunkFileNames: string }
export const engineThread: Record<string, string>
export const inlineTables: Record<string, string>
export const license: { fileName: string }
