<script lang="ts">
  import BookCheck from '@lucide/svelte/icons/book-check'
  import SearchX from '@lucide/svelte/icons/search-x'
  import Trash from '@lucide/svelte/icons/trash'
  import type { FoundCorrections } from '../../core/store/corrections.ts'
  import type { Pair } from '../../core/store/pair.ts'
  import type { Outcome } from '../../preload/outcome.ts'
  import { app, dich } from '../app.svelte.ts'
  import Dialog from '../controls/Dialog.svelte'
  import EmptyState from '../controls/EmptyState.svelte'
  import IconButton from '../controls/IconButton.svelte'
  import { toast } from '../shell/toast.svelte.ts'
  import { typing } from '../text/typing.svelte.ts'
  import AidPage from './AidPage.svelte'
  import { Trouble } from '../controls/trouble.svelte.ts'

  const words = $derived(app.words.aids.memory)
  const trouble = new Trouble()
  let memory = $state.raw<FoundCorrections>()
  let query = $state('')
  let clearing = $state(false)

  async function load(): Promise<void> {
    memory = (await trouble.attempt(dich.ask('searchMemory', query)))?.value
  }
  $effect(() => void load())

  async function change<T>(request: Promise<Outcome<T>>): Promise<{ value: T } | undefined> {
    const done = await trouble.attempt(request)
    if (!done) return undefined
    typing.translate()
    await load()
    return done
  }

  async function remove(pair: Pair): Promise<void> {
    if (await change(dich.ask('removeFromMemory', pair.english)))
      toast.show(words.removed, () => change(dich.ask('addToMemory', pair)))
  }

  async function onimport(): Promise<void> {
    const imported = await change(dich.ask('importMemory'))
    if (imported) toast.show(words.imported(imported.value))
  }
</script>

<AidPage page="memory" bind:query empty={!memory?.total} {trouble} {onimport}>
  {#if memory?.found.length}
    <ul aria-label={app.words.pages.memory}>
      {#each memory.found as pair (pair.english)}
        <li>
          <p class="prose" lang="en">{pair.english}</p>
          <p class="prose" lang="vi">{pair.vietnamese}</p>
          <IconButton icon={Trash} label={words.remove} onclick={() => remove(pair)} />
        </li>
      {/each}
    </ul>
  {:else if memory?.total}
    <EmptyState
      icon={SearchX}
      title={app.words.history.noMatchTitle}
      body={app.words.aids.noMatchBody}
    />
  {:else if memory}
    <EmptyState icon={BookCheck} title={words.emptyTitle} body={words.emptyBody} />
  {/if}
  {#snippet footer()}
    {#if memory?.total}
      <span>
        {words.total(memory.total)}
        {#if memory.more}· {words.newestShown(memory.found.length)}{/if}
      </span>
      <button class="button quiet" onclick={() => (clearing = true)}>{words.clear}</button>
    {/if}
  {/snippet}
</AidPage>

{#if clearing}
  <Dialog title={words.clearTitle} onclose={() => (clearing = false)}>
    <p>{words.clearBody}</p>
    {#snippet actions()}
      <button class="button">{app.words.cancel}</button>
      <button class="button destructive" onclick={() => change(dich.ask('clearMemory'))}>
        {app.words.settings.erase}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
    align-items: start;
    gap: 24px;
    padding: 8px 8px 8px 20px;
    border-bottom: 1px solid var(--line);
  }

  li p {
    padding: 4px 0;
  }

  li:not(:hover, :focus-within) > :global(button) {
    opacity: 0;
  }

  [lang='en'] {
    color: var(--muted);
  }
</style>
