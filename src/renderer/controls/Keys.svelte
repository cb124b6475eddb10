<script lang="ts">
  import { app } from '../app.svelte.ts'

  const { accelerator }: { accelerator: string } = $props()

  const names: Record<string, Record<string, string>> = {
    darwin: { Control: '⌃', Alt: '⌥', Shift: '⇧', Super: '⌘' },
    win32: { Control: 'Ctrl', Super: 'Win' },
    linux: { Control: 'Ctrl' },
  }
</script>

<span class="keys">
  {#each accelerator.split('+') as key, index (index)}
    <kbd>{names[app.state.about.platform]?.[key] ?? key}</kbd>
  {/each}
</span>

<style>
  .keys {
    display: inline-flex;
    gap: 3px;
  }

  kbd {
    min-width: 21px;
    padding: 0 5px;
    border: 1px solid var(--line-strong);
    border-bottom-width: 2px;
    border-radius: 5px;
    background: var(--surface);
    color: var(--ink);
    font: inherit;
    font-size: 11.5px;
    font-weight: 540;
    line-height: 18px;
    text-align: center;
  }
</style>
