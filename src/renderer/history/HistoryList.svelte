<script lang="ts">
  import { tick } from 'svelte'
  import { VList } from 'virtua/svelte'
  import type { Hit } from '../../core/store/history-entry.ts'
  import { app } from '../app.svelte.ts'
  import { toast } from '../shell/toast.svelte.ts'
  import HistoryRow from './HistoryRow.svelte'
  import type { Results } from './results.svelte.ts'

  const { results }: { results: Results } = $props()

  const hits = $derived(results.hits ?? [])
  let list: VList<Hit>

  export function focusRow(index: number): void {
    document.getElementById(`entry-${hits[index]?.id}`)?.focus()
  }

  export function rewind(): void {
    list.scrollTo(0)
  }

  export function atTop(): boolean {
    return list.getScrollOffset() === 0
  }

  function fetchAhead(): void {
    const below = list.getScrollSize() - list.getScrollOffset()
    if (below < 4 * list.getViewportSize()) void results.fetchMore()
  }

  async function remove(index: number): Promise<void> {
    const neighbour = index === hits.length - 1 ? index - 1 : index
    toast.show(app.words.history.removed, results.remove(hits[index]!))
    await tick()
    if (hits.length < 20) void results.fetchMore()
    focusRow(neighbour)
  }

  function move(event: KeyboardEvent, index: number): void {
    if (event.key === 'ArrowDown') focusRow(index + 1)
    else if (event.key === 'ArrowUp') focusRow(index - 1)
    else if (event.key === 'Delete') void remove(index)
    else return
    event.preventDefault()
  }
</script>

<VList
  bind:this={list}
  data={hits}
  getKey={(hit) => hit.id}
  bufferSize={400}
  role="list"
  aria-label={app.words.pages.history}
  itemProps={() => ({ role: 'listitem' })}
  onscroll={fetchAhead}
>
  {#snippet children(hit, index)}
    <HistoryRow
      {hit}
      onfavour={() => results.favour(hit)}
      onremove={() => remove(index)}
      onkeydown={(event) => move(event, index)}
    />
  {/snippet}
</VList>
