<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import RotateCw from '@lucide/svelte/icons/rotate-cw'
  import X from '@lucide/svelte/icons/x'
  import type { Job } from '../../preload/job.ts'
  import { app, dich } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'
  import { review } from '../review/review.svelte.ts'
  import JobStatus from './JobStatus.svelte'
  import { openResult } from './open-result.ts'

  const { job }: { job: Job } = $props()

  const words = $derived(app.words.documents)
  const { id, name } = $derived(job)
  const { status } = $derived(job.stage)
  const resume = (): unknown => dich.ask('resumeJobs', [id])
  const toggle = $derived.by(() => {
    if (status === 'paused') return { icon: Play, label: words.resume, onclick: resume }
    if (status === 'failed') return { icon: RotateCw, label: app.words.retry, onclick: resume }
    return { icon: Pause, label: words.pause, onclick: () => dich.ask('pauseJobs', [id]) }
  })
</script>

<li class={status} aria-labelledby="job-{id}">
  <span class="kind" aria-hidden="true">{name.split('.').at(-1)?.slice(0, 4)}</span>
  <div class="about">
    <h2 id="job-{id}" class="one-line" title={job.path}>{name}</h2>
    <JobStatus {job} />
  </div>
  <div class="actions">
    {#if status === 'done'}
      <button class="button" onclick={() => review.open(id)}>{app.words.pages.review}</button>
      <button class="button" onclick={() => openResult('openJob', id, 'file')}>{words.open}</button>
      <IconButton
        icon={FolderOpen}
        label={words.showInFolder}
        onclick={() => openResult('openJob', id, 'folder')}
      />
    {:else if status !== 'exists' && status !== 'locked'}
      <!-- One button, so that it keeps the focus when it turns from Pause to Resume. -->
      <IconButton {...toggle} />
    {/if}
    <IconButton
      icon={X}
      label={status === 'done' || status === 'failed' ? words.remove : app.words.cancel}
      onclick={() => dich.ask('removeJobs', [id])}
    />
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: 14px;
    padding: 14px 12px 14px 16px;
    border-bottom: 1px solid var(--line);
    content-visibility: auto;
    contain-intrinsic-size: auto 44px;
  }

  .kind {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    border-radius: 10px;
    background: var(--hover);
    color: var(--muted);
    font-size: 10px;
    font-weight: 680;
    letter-spacing: 0.02em;
    text-transform: uppercase;
  }

  .done .kind {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .failed .kind {
    background: var(--danger-soft);
    color: var(--danger);
  }

  :is(.exists, .locked) .kind {
    background: var(--caution-soft);
    color: var(--caution);
  }

  .paused {
    --bar: var(--control);
  }

  .about {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-weight: 560;
  }

  .actions {
    display: flex;
    gap: 4px;
    margin-top: 5px;
  }
</style>
