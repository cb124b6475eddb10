<script lang="ts">
  import type { TextTranslation } from '../../preload/state.ts'
  import { app } from '../app.svelte.ts'
  import { pieces } from '../controls/pieces.ts'

  const { translation }: { translation: TextTranslation } = $props()

  const { sentences, flagged } = $derived(translation)
  // Every sentence is a node of its own: laying out one long node takes quadratic time.
  const targets = $derived(sentences.map(({ target }) => target))
  const places = $derived(new Map(flagged.map(({ target }, place) => [target.start, place])))
</script>

<p class="prose" lang="vi" data-testid="translation">
  {#each pieces(translation.text, targets) as { text, range }, index (index)}
    {#if range === undefined || sentences[range]!.flags.length === 0}{text}{:else}
      {const { target, flags } = $derived(sentences[range]!)}
      {const place = $derived(places.get(target.start)!)}
      {const reasons = $derived(flags.map((flag) => app.words.flags[flag]).join('\n'))}
      <mark id="flagged-{place}" title={reasons} data-number={place + 1}>{text}</mark>
    {/if}
  {/each}
</p>

<style>
  /* A rule under the line, not a wave, which would run through the dots below the letters. */
  mark {
    padding-bottom: 1px;
    border-bottom: 1.5px dotted var(--caution-line);
    background: var(--caution-soft);
    color: inherit;
  }

  /* Generated, so that it is not copied with the text. */
  mark::after {
    content: attr(data-number);
    padding: 0 2px;
    color: var(--caution);
    font-size: 11px;
    font-weight: 650;
    line-height: 0;
    vertical-align: super;
  }
</style>
