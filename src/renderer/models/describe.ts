import { app } from '../app.svelte.ts'

const names: Readonly<Record<string, string>> = {
  lstm: 'LSTM',
  nllb: 'NLLB-200',
  envit5: 'EnViT5',
  'nllb-iwslt': 'NLLB IWSLT',
  'mbart-50': 'mBART-50',
  'opus-mt': 'OPUS-MT',
}

export function modelName(id: string): string {
  return id === 'builtin' ? app.words.models.builtin : (names[id] ?? id)
}

/** With the decimal sign of the interface's language. */
export function size(bytes: number): string {
  const [amount, unit] = bytes >= 1e9 ? [bytes / 1e9, 'GB'] : [Math.ceil(bytes / 1e6), 'MB']
  return `${amount.toLocaleString(app.state.language, { maximumFractionDigits: 1 })}\u00a0${unit}`
}
