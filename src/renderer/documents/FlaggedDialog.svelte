<script lang="ts">
  import type { Job } from '../../preload/job.ts'
  import { app, dich } from '../app.svelte.ts'
  import Dialog from '../controls/Dialog.svelte'
  import Reasons from '../text/Reasons.svelte'

  const { job, onclose }: { job: Job; onclose: () => void } = $props()
</script>

{#await dich.ask('flaggedSentences', job.id) then sentences}
  <Dialog wide title="{app.words.text.toCheck(sentences.length)} · {job.name}" {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ol tabindex="0">
      {#each sentences as { source, translation, flags }, index (index)}
        <li>
          <p class="prose source" lang="en">{source}</p>
          <p class="prose" lang="vi">{translation}</p>
          <p class="reasons"><Reasons {flags} /></p>
        </li>
      {/each}
    </ol>
    {#snippet actions()}<button class="button">{app.words.close}</button>{/snippet}
  </Dialog>
{/await}

<style>
  ol {
    margin: 4px -24px 0;
    overflow-y: auto;
    border-block: 1px solid var(--line);
    outline-offset: -2px;
  }

  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 24px;
    padding: 12px 24px;
    content-visibility: auto;
    contain-intrinsic-size: auto 60px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .source {
    grid-row: span 2;
    color: var(--muted);
  }

  .reasons {
    color: var(--caution);
    font-size: 12.5px;
  }
</style>
