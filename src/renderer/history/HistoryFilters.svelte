<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import type { EntryKind, Search } from '../../core/store/history-entry.ts'
  import { app, dich } from '../app.svelte.ts'
  import SearchBox from '../controls/SearchBox.svelte'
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

  $effect(() =>
    onsearch({
      query,
      kind: kind === 'all' ? undefined : kind,
      since: days ? startOfDay(days - 1) : undefined,
      favourite,
    }),
  )

  function takeFocus(box: HTMLInputElement): () => void {
    box.focus()
    return dich.on('command', (name) => name === 'find' && box.select())
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' || event.isComposing) return
    event.preventDefault()
    onleave()
  }
</script>

<div class="filters" role="search">
  <SearchBox label={words.search} bind:value={query} {onkeydown} {@attach takeFocus} />
  <Select label={words.kind} options={kinds} bind:value={kind} />
  <Select label={words.period} options={periods} bind:value={days} />
  <button class="button" aria-pressed={favourite} onclick={() => (favourite = !favourite)}>
    <Star size={15} />{words.favourites}
  </button>
</div>

<style>
  .filters {
    --search-flex: 1 1 420px;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
