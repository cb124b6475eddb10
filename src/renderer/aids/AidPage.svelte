<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Upload from '@lucide/svelte/icons/upload'
  import type { Snippet } from 'svelte'
  import { app, dich } from '../app.svelte.ts'
  import SearchBox from '../controls/SearchBox.svelte'
  import { toast } from '../shell/toast.svelte.ts'
  import type { Trouble } from '../controls/trouble.svelte.ts'
  import TroubleBanner from '../controls/TroubleBanner.svelte'

  interface Props {
    page: 'glossary' | 'memory'
    query: string
    empty: boolean
    trouble: Trouble
    onimport: () => Promise<void>
    children: Snippet
    footer: Snippet
  }

  let { page, query = $bindable(), empty, trouble, onimport, children, footer }: Props = $props()

  const words = $derived(app.words.aids)
  let importing = $state(false)

  async function importFile(): Promise<void> {
    importing = true
    await onimport().finally(() => (importing = false))
  }

  async function exportFile(): Promise<void> {
    const request = dich.ask(page === 'glossary' ? 'exportTerms' : 'exportMemory')
    if (await trouble.attempt(request)) toast.show(words.exported)
  }
</script>

<div class="page">
  <header>
    <h1>{app.words.pages[page]}</h1>
    <SearchBox label={words.search} bind:value={query} />
    <button class="button" disabled={importing} onclick={importFile}>
      <Upload size={15} />{importing ? words.importing : words.import}
    </button>
    <button class="button" disabled={empty} onclick={exportFile}>
      <Download size={15} />{words.export}
    </button>
  </header>
  <TroubleBanner bind:failure={trouble.failure} />
  <div class="card filling">{@render children()}</div>
  <footer class="note">{@render footer()}</footer>
</div>

<style>
  .card {
    flex-direction: column;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
    padding-left: 4px;
  }

  @media (max-width: 760px) {
    header {
      --search-flex: 1 1 120px;
      flex-wrap: wrap;
    }

    h1 {
      flex-basis: 100%;
    }
  }
</style>
