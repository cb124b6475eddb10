<script lang="ts">
  import { app, dich } from '../app.svelte.ts'
  import { queue } from './queue.svelte.ts'

  const words = $derived(app.words.documents)
  const active = $derived(queue.ids('waiting', 'running'))
  const paused = $derived(queue.ids('paused'))
  const over = $derived(queue.ids('done', 'failed'))
</script>

{#snippet action(label: string, request: 'pauseJobs' | 'resumeJobs' | 'removeJobs', ids: number[])}
  <button class="button quiet" onclick={() => dich.ask(request, ids)}>{label}</button>
{/snippet}

<div>
  {#if queue.unfinished.length > 1}
    {#if active.length > 0}
      {@render action(words.pauseAll, 'pauseJobs', active)}
    {:else if paused.length > 0}
      {@render action(words.resumeAll, 'resumeJobs', paused)}
    {/if}
    {@render action(words.cancelAll, 'removeJobs', queue.unfinished)}
  {/if}
  {#if over.length > 0}{@render action(words.clearFinished, 'removeJobs', over)}{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    margin-left: auto;
  }
</style>
