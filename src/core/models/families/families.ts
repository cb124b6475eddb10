import { Problem } from '../../problem.ts'
import { bart, m2m100, marian, mbart } from './bart-like.ts'
import type { Description } from './family.ts'
import { lstm } from './lstm.ts'
import { t5 } from './t5.ts'

const families = new Map(
  Object.entries({ m2m_100: m2m100, marian, bart, mbart, t5, mt5: t5, lstm }),
)

/** `config` is the `config.json` of the model at `place`. */
export function describeModel(place: string, config: Record<string, unknown>): Description {
  const family = families.get(String(config.model_type))
  if (!family) {
    const type = JSON.stringify(config.model_type ?? 'unknown')
    const message = `${place} is a model of type ${type}. Dịch runs NLLB, M2M-100, Marian, BART, mBART, T5 and its own LSTM.`
    throw new Problem('unsupported-model', message)
  }
  const { data, error } = family.safeParse(config)
  if (data) return data
  const settings = error.issues.map(({ path }) => path[0]).join(', ')
  const message = `${place} cannot be run: in its config.json, ${settings} is missing or not supported.`
  throw new Problem('unsupported-model', message)
}
