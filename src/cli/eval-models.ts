import { defaultSearch } from '../core/engine/request.ts'
import { diagnose } from '../core/eval/diagnose.ts'
import { runModel } from '../core/eval/run-model.ts'
import type { System } from '../core/eval/system.ts'
import type { LineFile } from '../core/eval/test-set.ts'
import { findModel } from '../core/models/find-model.ts'
import { defaultModel } from '../core/models/model-store.ts'
import type { EvalFlags } from './flags.ts'
import { withTranslator } from './model-options.ts'
import { withProgress } from './progress.ts'

/** One system for each model at each width. Only one model is in memory at a time. */
export async function runModels(
  source: LineFile,
  reference: LineFile,
  {
    model: models = [defaultModel()],
    beam: beams = [defaultSearch.beam],
    threads,
    device,
    diagnose: mostLines,
  }: EvalFlags,
): Promise<System[]> {
  // A mistyped last model should not cost the first one's run.
  for (const model of models) findModel(model)

  const systems: System[] = []
  for (const model of models) {
    await withTranslator({ model, threads, device }, async (translator) => {
      for (const beam of beams) {
        const name = beams.length > 1 ? `${model}, beam ${beam}` : model
        const run = await withProgress(name, (onProgress) =>
          runModel(translator, source.lines, { beam, onProgress }),
        )
        const diagnosis = mostLines
          ? await withProgress(`diagnosing ${name}`, (onProgress) =>
              diagnose(translator.model, source.lines, reference.lines, {
                beam,
                mostLines,
                onProgress,
              }),
            )
          : undefined
        if (mostLines && !diagnosis)
          console.error(`warning: ${name} was not diagnosed, as no line is a single sentence.`)
        systems.push({ name, ...run, diagnosis })
      }
    })
  }
  return systems
}
