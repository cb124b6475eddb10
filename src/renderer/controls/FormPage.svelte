<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, intro, children }: { title: string; intro?: string; children: Snippet } = $props()
</script>

<div class="page">
  <header><h1>{title}</h1></header>
  {#if intro}<p>{intro}</p>{/if}
  <div class="groups">{@render children()}</div>
</div>

<style>
  /* The window scrolls, so that the bar is at its edge. */
  .page {
    flex: none;
    width: 100%;
    max-width: 860px;
    margin-inline: auto;
  }

  p {
    margin: -12px 0 4px;
    color: var(--muted);
  }

  .groups {
    display: flex;
    flex-direction: column;
    gap: 22px;
  }
</style>
