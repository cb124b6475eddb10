import { app, dich } from '../app.svelte.ts'
import { toast } from '../shell/toast.svelte.ts'

/** Opens the translated file of a job or a history entry, or says that it is gone. */
export async function openResult(
  request: 'openJob' | 'openEntry',
  id: number,
  place: 'file' | 'folder',
): Promise<void> {
  if (!(await dich.ask(request, id, place))) toast.show(app.words.documents.cannotOpen)
}
