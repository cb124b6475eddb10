import { basename } from 'node:path'
import type { ReviewedPair } from '../../preload/aids.ts'
import type { JobStage } from '../../preload/job.ts'
import type { DocumentOrder, Written } from '../translation/service.ts'

/** What is kept of a finished job, to review it and to save it again as it was made. */
export interface JobResult extends Written {
  readonly order: DocumentOrder
  readonly model: string
  readonly pairs: readonly ReviewedPair[]
  readonly pagesWithoutText: readonly number[]
  readonly unsaved: boolean
}

export function doneStage({ output, pairs, pagesWithoutText, unsaved }: JobResult): JobStage {
  return {
    status: 'done',
    resultName: basename(output),
    sentences: pairs.length,
    flagged: pairs.filter(({ flags }) => flags.length > 0).length,
    pagesWithoutText,
    unsaved,
  }
}
