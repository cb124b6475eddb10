<script lang="ts">
  import type { Range } from '../../core/text/range.ts'
  import { pieces } from '../controls/pieces.ts'
  import { touches, wordRanges } from './word-ranges.ts'

  interface Props {
    text: string
    lang: 'en' | 'vi'
    lit: readonly Range[]
    onpoint: (word: Range | undefined) => void
    onpick?: (word: Range | undefined) => void
  }

  const { text, lang, lit, onpoint, onpick }: Props = $props()

  const words = $derived(wordRanges(text))
  const wordAt = ({ target }: Event): Range | undefined =>
    words[Number((target as HTMLElement).dataset.word)]
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the row's Edit button does the same) -->
<p
  class="prose"
  {lang}
  onpointerover={(event) => onpoint(wordAt(event))}
  onpointerleave={() => onpoint(undefined)}
  onclick={(event) => getSelection()?.isCollapsed && onpick?.(wordAt(event))}
>
  {#each pieces(text, words) as { text: piece, range }, index (index)}
    {#if range === undefined}{piece}{:else}
      <span data-word={range} class={{ lit: touches(words[range]!, lit) }}>{piece}</span>
    {/if}
  {/each}
</p>

<style>
  [lang='en'] {
    color: var(--muted);
  }

  .lit {
    border-radius: 2px;
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent-soft);
    color: var(--accent);
  }
</style>
