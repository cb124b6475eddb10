<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Flag from '@lucide/svelte/icons/flag'
  import { onDestroy } from 'svelte'
  import { VList } from 'virtua/svelte'
  import type { ReviewedPair } from '../../preload/aids.ts'
  import TroubleBanner from '../controls/TroubleBanner.svelte'
  import { app } from '../app.svelte.ts'
  import CopyButton from '../controls/CopyButton.svelte'
  import IconButton from '../controls/IconButton.svelte'
  import Keys from '../controls/Keys.svelte'
  import { queue } from '../documents/queue.svelte.ts'
  import { navigation } from '../shell/navigation.svelte.ts'
  import { typing } from '../text/typing.svelte.ts'
  import { review } from './review.svelte.ts'
  import ReviewRow from './ReviewRow.svelte'
  import SaveButton from './SaveButton.svelte'

  const words = $derived(app.words.aids.review)
  const job = $derived(queue.jobs.find(({ id }) => id === review.job))
  const { flagged, editing } = $derived(review)
  let list: VList<ReviewedPair>
  /** The sentence that was edited last. */
  let place = -1

  $effect(() => {
    if (editing) place = editing.index
  })
  onDestroy(() => void setTimeout(() => review.leave()))

  function jump(backwards: boolean): void {
    const index = backwards
      ? (flagged.findLast((i) => i < place) ?? flagged.at(-1))
      : (flagged.find((i) => i > place) ?? flagged[0])
    if (index === undefined) return
    review.edit(index)
    list.scrollToIndex(index, { offset: -60 })
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'F8') jump(event.shiftKey)
  }
</script>

<svelte:window {onkeydown} />

<div class="page">
  <header>
    <IconButton
      icon={ArrowLeft}
      label={words.back}
      onclick={() => (navigation.page = job ? 'documents' : 'text')}
    />
    <h1 class="one-line">{job?.name ?? app.words.pages.review}</h1>
    <button class="button" disabled={flagged.length === 0} onclick={() => jump(false)}>
      <Flag size={14} />{words.next}<Keys accelerator="F8" />
    </button>
    {#if job?.stage.status === 'done'}
      <SaveButton id={job.id} name={job.stage.resultName} unsaved={job.stage.unsaved} />
    {:else}
      <CopyButton text={typing.result?.text ?? ''} prepare={() => review.leave()} />
    {/if}
  </header>
  <TroubleBanner bind:failure={review.trouble.failure} />

  <div class="card filling">
    <VList
      bind:this={list}
      data={review.pairs}
      keepMounted={editing && editing.index < review.pairs.length ? [editing.index] : []}
      bufferSize={400}
      role="list"
      aria-label={app.words.pages.review}
      itemProps={() => ({ role: 'listitem' })}
    >
      {#snippet children(pair, index)}<ReviewRow {pair} {index} />{/snippet}
    </VList>
  </div>

  <footer class="note">
    <span role="status">
      {app.words.documents.sentences(review.pairs.length)} ·
      {flagged.length > 0 ? app.words.text.toCheck(flagged.length) : words.nothingToCheck}
    </span>
    <span>{words.hint}</span>
  </footer>
</div>

<style>
  footer {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    padding: 0 4px;
  }
</style>
