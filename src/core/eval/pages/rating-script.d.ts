import type { ratingResults } from './rating-results.ts'
import type { RatingTask } from './rating-task.ts'

export function runRating(task: RatingTask, resultsOf: typeof ratingResults): Promise<void>
