<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a'
  import SearchX from '@lucide/svelte/icons/search-x'
  import { onMount, tick } from 'svelte'
  import { VList } from 'virtua/svelte'
  import type { Pair } from '../../core/store/pair.ts'
  import { app, dich } from '../app.svelte.ts'
  import EmptyState from '../controls/EmptyState.svelte'
  import { toast } from '../shell/toast.svelte.ts'
  import { typing } from '../text/typing.svelte.ts'
  import AidPage from './AidPage.svelte'
  import NewTerm from './NewTerm.svelte'
  import TermRow from './TermRow.svelte'
  import { Trouble } from '../controls/trouble.svelte.ts'

  const words = $derived(app.words.aids.glossary)
  const trouble = new Trouble()
  let terms = $state.raw<readonly Pair[]>()
  let query = $state('')
  let list = $state<VList<Pair>>()

  const plain = (text: string): string =>
    text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd')
  const searchable = $derived(terms?.map((term) => plain(`${term.english}\n${term.vietnamese}`)))
  const wanted = $derived(plain(query.trim()))
  const shown = $derived(terms?.filter((_, i) => !wanted || searchable![i]!.includes(wanted)) ?? [])

  async function load(): Promise<void> {
    terms = (await trouble.attempt(dich.ask('listTerms')))?.value ?? terms
  }
  onMount(load)

  /** `describe` is given the terms that went, and may say what there is to undo. */
  async function change(
    remove: Pair[],
    put: Pair[],
    describe: (gone: Pair[]) => string | undefined,
  ): Promise<boolean> {
    const gone = (await trouble.attempt(dich.ask('changeTerms', remove, put)))?.value
    if (!gone) return false
    typing.translate()
    const message = describe(gone)
    if (message) toast.show(message, () => change(put, gone, () => undefined))
    await load()
    return true
  }

  function put(term: Pair, old: Pair[] = []): Promise<boolean> {
    return change(old, [term], (gone) => {
      const other = gone[old.length]
      return other && words.replaced(other.english)
    })
  }

  async function add(term: Pair): Promise<boolean> {
    if (!(await put(term))) return false
    query = ''
    await tick()
    const index = shown.findIndex(({ english }) => english === term.english)
    if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' })
    return true
  }

  async function onimport(): Promise<void> {
    const read = (await trouble.attempt(dich.ask('pickTerms')))?.value
    if (read) await change([], read, (gone) => words.imported(read.length, gone.length))
  }
</script>

<AidPage page="glossary" bind:query empty={!terms?.length} {trouble} {onimport}>
  <NewTerm onadd={add} />
  {#if shown.length > 0}
    <VList
      bind:this={list}
      data={shown}
      getKey={(term) => term.english}
      role="list"
      aria-label={app.words.pages.glossary}
      itemProps={() => ({ role: 'listitem' })}
    >
      {#snippet children(term)}
        <TermRow
          {term}
          onedit={(edited) => put(edited, [term])}
          onremove={() => change([term], [], ([gone]) => gone && words.removed(gone.english))}
        />
      {/snippet}
    </VList>
  {:else if terms?.length}
    <EmptyState
      icon={SearchX}
      title={app.words.history.noMatchTitle}
      body={app.words.aids.noMatchBody}
    />
  {:else if terms}
    <EmptyState icon={BookA} title={words.emptyTitle} body={words.emptyBody} />
  {/if}
  {#snippet footer()}<span role="status">{terms ? words.total(shown.length) : ''}</span>{/snippet}
</AidPage>
