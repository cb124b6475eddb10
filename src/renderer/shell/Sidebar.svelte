<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a'
  import BookCheck from '@lucide/svelte/icons/book-check'
  import Box from '@lucide/svelte/icons/box'
  import Files from '@lucide/svelte/icons/files'
  import History from '@lucide/svelte/icons/rotate-ccw-clock'
  import Settings from '@lucide/svelte/icons/settings-2'
  import Type from '@lucide/svelte/icons/type'
  import icon from '../../../build/icon.svg'
  import { app } from '../app.svelte.ts'
  import { queue } from '../documents/queue.svelte.ts'
  import { review } from '../review/review.svelte.ts'
  import { navigation } from './navigation.svelte.ts'

  const pages = [
    ['text', Type],
    ['documents', Files],
    ['history', History],
    ['glossary', BookA],
    ['memory', BookCheck],
    ['models', Box],
    ['settings', Settings],
  ] as const

  const reviewed = $derived(review.job === undefined ? 'text' : 'documents')
  const current = $derived(navigation.page === 'review' ? reviewed : navigation.page)
  const unfinished = $derived(queue.unfinished.length)
</script>

<nav aria-label={app.words.navigation}>
  <div class="brand"><img src={icon} alt="" /><span class="name">Dịch</span></div>
  {#each pages as [page, Icon] (page)}
    <button
      class={page}
      aria-current={current === page ? 'page' : undefined}
      onclick={() => (navigation.page = page)}
    >
      <Icon size={18} />
      {app.words.pages[page]}
      {#if page === 'documents' && unfinished > 0}
        <span class="count" title={app.words.documents.unfinished(unfinished)}>{unfinished}</span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 196px;
    padding: var(--gutter) 14px;
    overflow-y: auto;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 9px;
    margin: 3px 6px 20px;
    font-size: 18px;
    font-weight: 660;
    letter-spacing: -0.015em;
  }

  img {
    width: 30px;
    height: 30px;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 11px;
    padding: 8px 12px;
    border-radius: 9px;
    color: var(--muted);
    font-weight: 520;
    white-space: nowrap;
  }

  button:hover {
    background: var(--hover);
    color: var(--ink);
  }

  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }

  .settings {
    margin-top: auto;
  }

  .count {
    position: absolute;
    right: 8px;
    min-width: 18px;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 11px;
    line-height: 18px;
  }

  @media (max-width: 900px) {
    nav {
      width: 90px;
      padding-inline: 7px;
    }

    .brand {
      margin: 3px auto 14px;
    }

    .name {
      display: none;
    }

    button {
      flex-direction: column;
      gap: 3px;
      padding: 9px 0 6px;
      font-size: 11px;
    }

    .count {
      top: 3px;
    }
  }
</style>
