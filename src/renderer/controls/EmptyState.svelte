<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { Snippet } from 'svelte'

  interface Props {
    icon: LucideIcon
    title: string
    body: string
    children?: Snippet
  }

  const { icon: Icon, title, body, children }: Props = $props()
</script>

<div class="empty">
  <span class="emblem"><Icon size={24} /></span>
  <h2>{title}</h2>
  <p>{body}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    margin: auto;
    padding: 20px;
    text-align: center;
  }

  .emblem {
    display: grid;
    place-items: center;
    width: 52px;
    height: 52px;
    margin-bottom: 10px;
    border-radius: 16px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  h2 {
    font-size: 16px;
  }

  p {
    max-width: 380px;
    color: var(--muted);
    text-wrap: balance;
  }
</style>
