<script lang="ts">
  import type { Excerpt } from '../../core/store/history-entry.ts'
  import { pieces } from '../controls/pieces.ts'

  const { excerpt }: { excerpt: Excerpt } = $props()
</script>

{#each pieces(excerpt.text, excerpt.matches) as { text, range }, index (index)}
  {#if range === undefined}{text}{:else}<mark>{text}</mark>{/if}
{/each}

<style>
  mark {
    border-radius: 3px;
    background: var(--match);
    color: var(--ink);
  }
</style>
