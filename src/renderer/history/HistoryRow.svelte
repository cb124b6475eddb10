<script lang="ts">
  import Clipboard from '@lucide/svelte/icons/clipboard'
  import FileText from '@lucide/svelte/icons/file-text'
  import Star from '@lucide/svelte/icons/star'
  import Trash from '@lucide/svelte/icons/trash'
  import Type from '@lucide/svelte/icons/type'
  import type { Hit } from '../../core/store/history-entry.ts'
  import { app, dich } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'
  import { openResult } from '../documents/open-result.ts'
  import { navigation } from '../shell/navigation.svelte.ts'
  import { typing } from '../text/typing.svelte.ts'
  import { describeTime } from './days.ts'
  import Highlighted from './Highlighted.svelte'

  interface Props {
    hit: Hit
    onfavour: () => void
    onremove: () => void
    onkeydown: (event: KeyboardEvent) => void
  }

  const { hit, onfavour, onremove, onkeydown }: Props = $props()

  const words = $derived(app.words.history)
  const Icon = $derived({ typed: Type, clipboard: Clipboard, document: FileText }[hit.kind])

  async function reopen(): Promise<void> {
    if (hit.kind === 'document') return openResult('openEntry', hit.id, 'file')
    const entry = await dich.ask('getEntry', hit.id)
    if (!entry) return
    typing.open({ text: entry.source, doubtful: false })
    navigation.page = 'text'
  }
</script>

<div class={['row', { favourite: hit.favourite }]}>
  <button id="entry-{hit.id}" class="entry" onclick={reopen} {onkeydown}>
    <span class="about">
      <Icon size={13} />
      <span class="one-line">
        {#if hit.name.text}<Highlighted excerpt={hit.name} />{:else}{words.kinds[hit.kind]}{/if}
      </span>
      <span>· {describeTime(hit.id)}</span>
    </span>
    <span class="text source" lang="en"><Highlighted excerpt={hit.source} /></span>
    <span class="text" lang="vi"><Highlighted excerpt={hit.translation} /></span>
  </button>
  <div class="actions">
    <IconButton icon={Trash} label={words.remove} onclick={onremove} />
    <IconButton
      icon={Star}
      label={words.favourite}
      aria-pressed={hit.favourite}
      onclick={onfavour}
    />
  </div>
</div>

<style>
  .row {
    position: relative;
    border-bottom: 1px solid var(--line);
  }

  .row:hover {
    background: var(--surface-soft);
  }

  .entry {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 4px 28px;
    width: 100%;
    padding: 13px 20px 14px;
    border-radius: 12px;
    outline-offset: -3px;
    text-align: left;
  }

  .about {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 5px;
    padding-right: 60px;
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;
  }

  .text {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.6;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .source {
    color: var(--muted);
  }

  .actions {
    position: absolute;
    top: 5px;
    right: 8px;
    display: flex;
  }

  .row:not(:hover, :focus-within) .actions :global(:not([aria-pressed='true'], svg, svg *)) {
    opacity: 0;
  }

  .actions :global(.button[aria-pressed='true']) {
    background-color: transparent;
  }

  .favourite .actions :global(.lucide-star) {
    color: var(--caution-line);
    fill: currentColor;
  }

  @media (max-width: 760px) {
    .entry {
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
      padding-inline: 14px;
    }
  }
</style>
