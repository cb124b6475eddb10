<script lang="ts">
  import type { Flag } from '../../core/translate/translation.ts'
  import { app } from '../app.svelte.ts'

  const { flags }: { flags: readonly Flag[] } = $props()
</script>

{#each flags as flag, index (index)}<span>{app.words.flags[flag]}</span>{/each}

<style>
  span {
    display: block;
  }
</style>
