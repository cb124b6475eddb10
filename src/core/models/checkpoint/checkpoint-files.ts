import { Problem } from '../../problem.ts'

const SETTINGS = ['config.json', 'generation_config.json', 'tokenizer_config.json']

/** In order of preference. The first file of each is the one to open. */
const WEIGHTS = [
  ['model.safetensors'],
  ['model.safetensors.index.json', /^model-\d+-of-\d+\.safetensors$/],
  ['pytorch_model.bin'],
  ['pytorch_model.bin.index.json', /^pytorch_model-\d+-of-\d+\.bin$/],
] as const

const TOKENIZERS = [
  ['source.spm', 'target.spm', 'vocab.json'],
  ['tokenizer.json'],
  ['sentencepiece.bpe.model', 'vocab.json'],
  ['sentencepiece.bpe.model'],
  ['spiece.model'],
] as const

export interface CheckpointFiles {
  readonly settings: readonly string[]
  readonly weights: readonly [string, ...string[]]
  readonly tokenizer: (typeof TOKENIZERS)[number]
}

/** Of the files in a folder or a repository, those that Dịch needs. */
export function checkpointFiles(place: string, names: readonly string[]): CheckpointFiles {
  const has = (name: string): boolean => names.includes(name)
  const weights = WEIGHTS.find(([first]) => has(first))
  const tokenizer = TOKENIZERS.find((files) => files.every(has))
  if (!has('config.json') || !weights || !tokenizer) {
    const missing = [
      has('config.json') ? [] : 'config.json',
      weights ? [] : 'weights (model.safetensors or pytorch_model.bin)',
      tokenizer ? [] : 'a tokenizer (tokenizer.json or SentencePiece files)',
    ]
    throw new Problem(
      'bad-model',
      `${place} is not a model: it lacks ${missing.flat().join(', ')}.`,
    )
  }
  const [first, shards] = weights
  return {
    settings: SETTINGS.filter(has),
    weights: [first, ...names.filter((name) => shards?.test(name))],
    tokenizer,
  }
}
