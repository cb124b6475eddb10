<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import History from '@lucide/svelte/icons/rotate-ccw-clock'
  import SearchX from '@lucide/svelte/icons/search-x'
  import type { Search } from '../../core/store/history-entry.ts'
  import { app, changeSettings, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import EmptyState from '../controls/EmptyState.svelte'
  import { toast } from '../shell/toast.svelte.ts'
  import HistoryFilters from './HistoryFilters.svelte'
  import HistoryList from './HistoryList.svelte'
  import { Results } from './results.svelte.ts'

  const words = $derived(app.words.history)
  const results = new Results()
  let search = $state.raw<Search>({ query: '' })
  let list = $state<HistoryList>()
  let exporting = $state(false)
  const narrowed = $derived(Object.values(search).some(Boolean))

  // New entries must not pull the list from under someone who is reading further down.
  $effect(() => dich.on('historyChanged', () => (list?.atTop() ?? true) && results.find()))

  async function find(wanted: Search): Promise<void> {
    search = wanted
    await results.find(wanted)
    list?.rewind()
  }

  async function exportFound(): Promise<void> {
    exporting = true
    const ending = await dich.ask('exportHistory', search)
    exporting = false
    if (ending !== 'cancelled') toast.show(words.exported[ending])
  }
</script>

<div class="page">
  <header>
    <h1>{app.words.pages.history}</h1>
    <button class="button" disabled={exporting || !results.hits?.length} onclick={exportFound}>
      <Download size={15} />{words.export}
    </button>
  </header>

  {#if !app.settings.keepHistory}
    <Banner>
      {words.off}
      {#snippet actions()}
        <button class="button" onclick={() => changeSettings({ keepHistory: true })}>
          {words.turnOn}
        </button>
      {/snippet}
    </Banner>
  {/if}

  <HistoryFilters onsearch={find} onleave={() => list?.focusRow(0)} />
  <p class="spoken-only" role="status">
    {narrowed && results.hits ? words.found(results.hits.length, !!results.next) : ''}
  </p>

  <div class="card filling">
    {#if results.hits?.length}
      <HistoryList bind:this={list} {results} />
    {:else if results.hits && narrowed}
      <EmptyState icon={SearchX} title={words.noMatchTitle} body={words.noMatchBody} />
    {:else if results.hits}
      <EmptyState icon={History} title={words.emptyTitle} body={words.emptyBody} />
    {/if}
  </div>
</div>
