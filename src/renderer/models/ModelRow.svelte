<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Download from '@lucide/svelte/icons/download'
  import Trash from '@lucide/svelte/icons/trash'
  import type { ModelInfo } from '../../core/library/model-list.ts'
  import { app, dich } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'
  import Row from '../controls/Row.svelte'
  import { modelName, size } from './describe.ts'
  import { installing } from './installing.svelte.ts'

  const { model, onremove }: { model: ModelInfo; onremove: () => void } = $props()

  const words = $derived(app.words.models)
  const { id, state: status, selfTest } = $derived(model)
  const disabled = $derived(app.state.modelWork !== undefined)
  const about = $derived(
    selfTest && selfTest.verdict !== 'passed'
      ? words.verdicts[selfTest.verdict]
      : (words.about[id] ?? model.origin),
  )
  const facts = $derived([
    status === 'partial' && words.unfinished,
    size(status === 'available' ? (model.downloadBytes ?? 0) : model.diskBytes),
    model.licence?.toUpperCase(),
    selfTest && words.speed(Math.round(selfTest.wordsPerSecond)),
  ])
</script>

<Row
  label={modelName(id)}
  note={[about, facts.filter(Boolean).join(' · ')].filter(Boolean).join('\n')}
>
  {#if status === 'installed' || status === 'partial'}
    <IconButton icon={Trash} label={words.remove} {disabled} onclick={onremove} />
  {/if}
  {#if id === app.state.model}
    <span class="in-use"><Check size={15} />{words.inUse}</span>
  {:else if status === 'shipped' || status === 'installed'}
    <button class="button" onclick={() => dich.ask('useModel', id)}>{words.use}</button>
  {:else}
    <button class="button" {disabled} onclick={() => installing.propose(id)}>
      <Download size={15} />{status === 'partial' ? words.resume : words.download}
    </button>
  {/if}
</Row>

<style>
  .in-use {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 12px 4px 10px;
    border-radius: 14px;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 13px;
    font-weight: 560;
  }
</style>
