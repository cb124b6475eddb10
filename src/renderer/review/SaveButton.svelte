<script lang="ts">
  import { app, dich } from '../app.svelte.ts'
  import Dialog from '../controls/Dialog.svelte'
  import { isShortcut } from '../controls/shortcut.ts'
  import { toast } from '../shell/toast.svelte.ts'
  import { review } from './review.svelte.ts'

  const { id, name, unsaved }: { id: number; name: string; unsaved: boolean } = $props()

  const words = $derived(app.words.aids.review)
  const typed = $derived(review.editing && review.editing.draft !== review.editing.pair.translation)
  const ready = $derived.by(() => (unsaved || typed) && !saving)
  let saving = $state(false)
  let asking = $state(false)

  async function save(ifEdited?: 'replace' | 'keep-both'): Promise<void> {
    const job = id
    saving = true
    await review.leave()
    // A correction that the memory could not take is open again, under its reason.
    const outcome = review.editing ? undefined : await dich.ask('saveJob', job, ifEdited)
    saving = false
    if (!outcome) return
    asking = outcome.failure?.code === 'exists'
    review.trouble.failure = asking ? undefined : outcome.failure
    if (outcome.failure) return
    toast.show(words.saved(outcome.value))
    await review.reload(job)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isShortcut(event, 's') && ready) void save()
  }
</script>

<svelte:window {onkeydown} />

<button class="button primary" disabled={!ready} onclick={() => save()}>
  {saving ? words.saving : words.save}
</button>

{#if asking}
  <Dialog title={words.editedTitle} onclose={() => (asking = false)}>
    <p>{words.editedBody(name)}</p>
    {#snippet actions()}
      <button class="button">{app.words.cancel}</button>
      <button class="button" onclick={() => save('replace')}>{app.words.documents.replace}</button>
      <button class="button primary" onclick={() => save('keep-both')}>
        {app.words.documents.keepBoth}
      </button>
    {/snippet}
  </Dialog>
{/if}
