<script lang="ts">
  import SearchIcon from '@lucide/svelte/icons/search'
  import Star from '@lucide/svelte/icons/star'
  import type { EntryKind, Search } from '../../core/store/history-entry.ts'
  import { app, dich } from '../app.svelte.ts'
  import Select from '../controls/Select.svelte'
  import { startOfDay } from './days.ts'

  interface Props {
    onsearch: (search: Search) => void
    /** The down arrow was pressed in the search box. */
    onleave: () => void
  }

  const { onsearch, onleave }: Props = $props()

  const words = $derived(app.words.history)
  const kinds = $derived(Object.entries(words.kinds) as [EntryKind | 'all', string][])
  const periods = $derived<[number, string][]>([
    [0, words.anyTime],
    [1, words.today],
    ...[7, 30, 365].map((n): [number, string] => [n, words.lastDays(n)]),
  ])
  let query = $state('')
  let kind = $state<EntryKind | 'all'>('all')
  let days = $state(0)
  let favourite = $state(false)
  let box: HTMLInputElement

  $effect(() =>
    onsearch({
      query,
      kind: kind === 'all' ? undefined : kind,
      since: days ? startOfDay(days - 1) : undefined,
      favourite,
    }),
  )
  $effect(() => {
    box.focus()
    return dich.on('command', (name) => name === 'find' && box.select())
  })

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' || event.isComposing) return
    event.preventDefault()
    onleave()
  }
</script>

<div class="filters" role="search">
  <label>
    <SearchIcon size={16} />
    <input
      bind:this={box}
      bind:value={query}
      class="field"
      type="search"
      aria-label={words.search}
      placeholder={words.search}
      {onkeydown}
    />
  </label>
  <Select label={words.kind} options={kinds} bind:value={kind} />
  <Select label={words.period} options={periods} bind:value={days} />
  <button class="button" aria-pressed={favourite} onclick={() => (favourite = !favourite)}>
    <Star size={15} />{words.favourites}
  </button>
</div>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  label {
    position: relative;
    flex: 1 1 420px;
  }

  label :global(svg) {
    position: absolute;
    top: 8px;
    left: 11px;
    color: var(--muted);
  }

  input {
    width: 100%;
    padding-left: 35px;
  }

  input::-webkit-search-cancel-button {
    filter: grayscale(1);
  }
</style>
