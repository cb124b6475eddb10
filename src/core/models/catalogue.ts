export interface CatalogueEntry {
  readonly id: string
  readonly repository: string
  /** The hub's name for it. Absent where the authors state none. */
  readonly licence?: string
  /** Roughly. A download's plan has the exact size. */
  readonly downloadBytes: number
  readonly summary: string
  /** Offered at the first start. The others wait under "More". */
  readonly featured: boolean
}

export const catalogue: readonly CatalogueEntry[] = [
  {
    id: 'nllb',
    repository: 'facebook/nllb-200-distilled-600M',
    licence: 'cc-by-nc-4.0',
    downloadBytes: 2.5e9,
    summary: 'NLLB-200, 600M. Recommended; not for commercial use',
    featured: true,
  },
  {
    id: 'envit5',
    repository: 'VietAI/envit5-translation',
    licence: 'openrail',
    downloadBytes: 1.1e9,
    summary: 'EnViT5, made for English and Vietnamese',
    featured: true,
  },
  {
    id: 'nllb-iwslt',
    repository: 'AIOKiet/nllb-base-iwslt2015-en-vi',
    licence: 'cc-by-nc-4.0',
    downloadBytes: 2.5e9,
    summary: 'NLLB fine-tuned on talks; not for commercial use',
    featured: false,
  },
  {
    id: 'mbart-50',
    repository: 'facebook/mbart-large-50-many-to-many-mmt',
    downloadBytes: 2.4e9,
    summary: 'mBART-50, many to many',
    featured: false,
  },
  {
    id: 'opus-mt',
    repository: 'Helsinki-NLP/opus-mt-en-vi',
    licence: 'apache-2.0',
    downloadBytes: 0.3e9,
    summary: 'OPUS-MT, the smallest download',
    featured: false,
  },
]

/** A catalogue repository goes by its short id. Any other name is its own id. */
export function idOf(name: string): string {
  const lower = name.toLowerCase()
  return catalogue.find(({ repository }) => repository.toLowerCase() === lower)?.id ?? name
}
