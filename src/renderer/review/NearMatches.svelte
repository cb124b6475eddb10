<script lang="ts">
  import { app, dich } from '../app.svelte.ts'

  const { english, onchoose }: { english: string; onchoose: (text: string) => void } = $props()
</script>

{#await dich.ask('nearInMemory', english) then { value: matches }}
  {#if matches?.length}
    <section class="offers">
      <h2>{app.words.aids.review.near}</h2>
      {#each matches as { similarity, changes, vietnamese }, index (index)}
        <button class="offer" onclick={() => onchoose(vietnamese)}>
          <span class="english" lang="en">
            <b>{Math.floor(similarity * 100)}%</b>
            {#each changes as { kind, text }, index (index)}
              {#if kind === 'same'}{text}{:else}<svelte:element this={kind}>
                  {text}
                </svelte:element>{/if}
            {/each}
          </span>
          <span lang="vi">{vietnamese}</span>
        </button>
      {/each}
    </section>
  {/if}
{/await}

<style>
  .english {
    display: block;
    color: var(--muted);
  }

  b {
    color: var(--accent);
    font-size: 12px;
    font-weight: 620;
  }

  .english :global(del) {
    background: var(--danger-soft);
    color: var(--danger);
  }

  .english :global(del + ins) {
    margin-left: 3px;
  }

  .english :global(ins) {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
