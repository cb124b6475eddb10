<script lang="ts">
  import ScanText from '@lucide/svelte/icons/scan-text'
  import type { TextTranslation } from '../../preload/state.ts'
  import { app } from '../app.svelte.ts'
  import Reasons from './Reasons.svelte'

  const { translation, doubtful }: { translation: TextTranslation; doubtful: boolean } = $props()

  const { source, flagged } = $derived(translation)

  function reveal(index: number): void {
    document.getElementById(`flagged-${index}`)?.scrollIntoView({ block: 'center' })
  }
</script>

{#if flagged.length > 0 || doubtful}
  <div class="notes">
    {#if doubtful}<p class="row"><ScanText size={18} />{app.words.flags['doubtful-scan']}</p>{/if}
    {#if flagged.length > 0}<h2>{app.words.text.toCheck(flagged.length)}</h2>{/if}
    <ol>
      {#each flagged as sentence, index (index)}
        <li>
          <button class="row" onclick={() => reveal(index)}>
            <span class="number">{index + 1}</span>
            <span class="reasons">
              <Reasons flags={sentence.flags} />
              <q class="one-line" lang="en">
                {source.slice(sentence.source.start, sentence.source.end)}
              </q>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .notes {
    flex: none;
    max-height: 38%;
    padding: 8px calc(var(--inset) - 6px);
    overflow-y: auto;
    border-block: 1px solid var(--line);
    background: var(--surface);
    font-size: 12.5px;
  }

  h2 {
    padding: 3px 6px 1px;
    color: var(--caution);
    font-size: inherit;
    font-weight: 600;
  }

  .row {
    display: flex;
    gap: 9px;
    width: 100%;
    padding: 5px 6px;
    border-radius: 6px;
    outline-offset: -2px;
    text-align: left;
  }

  .row :global(svg) {
    color: var(--caution);
  }

  button:hover {
    background: var(--hover);
  }

  .number {
    flex: none;
    min-width: 19px;
    padding: 0 4px;
    border-radius: 10px;
    background: var(--caution-soft);
    color: var(--caution);
    font-size: 11px;
    font-weight: 650;
    line-height: 19px;
    text-align: center;
    align-self: start;
  }

  .reasons {
    min-width: 0;
  }

  q {
    display: block;
    color: var(--muted);
  }
</style>
