<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-exclamation-point'
  import type { Snippet } from 'svelte'

  interface Props {
    tone?: 'caution' | 'danger'
    children: Snippet
    actions?: Snippet
  }

  const { tone = 'caution', children, actions }: Props = $props()
</script>

<div class="banner {tone}" role="alert">
  <CircleAlert size={17} />
  <div class="message">{@render children()}</div>
  {@render actions?.()}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 6px 6px 6px 14px;
    border-radius: 10px;
    background: var(--caution-soft);
    color: var(--caution);
    font-size: 13px;
  }

  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }

  .message {
    flex: 1;
    min-width: 0;
    padding: 4px 4px 4px 0;
    color: var(--ink);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
