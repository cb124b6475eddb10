<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { Range } from '../../core/text/range.ts'
  import type { Link } from '../../core/translate/translation.ts'
  import type { ReviewedPair } from '../../preload/aids.ts'
  import { app, dich } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'
  import Reasons from '../text/Reasons.svelte'
  import LinkedWords from './LinkedWords.svelte'
  import NearMatches from './NearMatches.svelte'
  import { review } from './review.svelte.ts'
  import SentenceEditor from './SentenceEditor.svelte'
  import { linksOf, type Side } from './word-ranges.ts'

  const { pair, index }: { pair: ReviewedPair; index: number } = $props()

  /** Rows that only scroll past the pointer cost the model nothing. */
  const restMilliseconds = 60

  const words = $derived(app.words.aids.review)
  const { source: english, translation: vietnamese } = $derived(pair)
  const editing = $derived(review.editing?.index === index ? review.editing : undefined)
  let row: HTMLElement
  let pointed = $state.raw<[Side, Range]>()
  let linked = $state.raw<{ pair: ReviewedPair; links: readonly Link[] }>()
  const lit = $derived(pointed && linked?.pair === pair ? linksOf(linked.links, ...pointed) : [])
  const unlinked = $derived(pointed !== undefined && linked?.pair !== pair)

  $effect(() => {
    if (!unlinked) return
    const timer = setTimeout(() => void link(pair), restMilliseconds)
    return () => clearTimeout(timer)
  })

  async function link(asked: ReviewedPair): Promise<void> {
    linked = { pair: asked, links: [] }
    const { value = [] } = await dich.ask('linkWords', { english, vietnamese })
    if (linked.pair === asked) linked = { pair: asked, links: value }
  }

  function close(accept: boolean): void {
    if (accept) review.accept()
    else review.editing = undefined
    row.querySelector<HTMLElement>(':scope > button')!.focus()
  }
</script>

<div bind:this={row} class={['row', { flagged: pair.flags.length > 0, editing }]}>
  <span class="number" aria-hidden="true">{index + 1}</span>
  <div>
    <LinkedWords
      text={english}
      lang="en"
      lit={lit.map(({ source }) => source)}
      onpoint={(word) => (pointed = word && ['source', word])}
    />
    {#if pair.flags.length > 0}<p class="reasons"><Reasons flags={pair.flags} /></p>{/if}
    {#if editing}<NearMatches {english} onchoose={(text) => (editing.draft = text)} />{/if}
  </div>
  <div>
    {#if editing}
      <SentenceEditor {english} word={editing.word} bind:draft={editing.draft} onclose={close} />
    {:else}
      <LinkedWords
        text={vietnamese}
        lang="vi"
        lit={lit.map(({ target }) => target)}
        onpoint={(word) => (pointed = word && ['target', word])}
        onpick={(word) => {
          pointed = undefined
          review.edit(index, word?.start)
        }}
      />
      {#if pair.remembered}<p class="remembered"><Check size={13} />{words.remembered}</p>{/if}
    {/if}
  </div>
  <IconButton icon={Pencil} label={words.edit} onclick={() => review.edit(index)} />
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: 34px repeat(2, minmax(0, 1fr)) 32px;
    align-items: start;
    column-gap: 18px;
    padding: 12px 8px 12px 6px;
    border-bottom: 1px solid var(--line);
    font-size: 14.5px;
  }

  .editing {
    background: var(--surface-soft);
  }

  .flagged {
    box-shadow: inset 3px 0 var(--caution-line);
  }

  .number {
    color: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    line-height: 25px;
    text-align: right;
  }

  .reasons,
  .remembered {
    margin-top: 3px;
    color: var(--caution);
    font-size: 12.5px;
  }

  .remembered {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--accent);
  }

  .row > :global(button) {
    margin-block: -4px;
  }

  .row:not(:hover, :focus-within) > :global(button),
  .editing > :global(button) {
    opacity: 0;
  }
</style>
