<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import type { Job } from '../../preload/job.ts'
  import { app, dich } from '../app.svelte.ts'
  import FailureText from '../controls/FailureText.svelte'
  import { review } from '../review/review.svelte.ts'
  import { pageList } from './page-list.ts'
  import { roughDuration } from './rough-duration.ts'

  const { job }: { job: Job } = $props()

  const words = $derived(app.words.documents)
  const { id, stage, progress } = $derived(job)
  const percent = $derived(`${Math.floor(progress * 100)}%`)
  let password = $state('')

  function unlock(event: SubmitEvent): void {
    event.preventDefault()
    void dich.ask('unlockJob', id, password)
    password = ''
  }
</script>

<!-- Progress is left to the bar: a screen reader hears only how the job ends. -->
<div class="note" aria-live={stage.status === 'running' ? 'off' : 'polite'}>
  {#if stage.status === 'waiting'}
    {words.waiting}
  {:else if stage.status === 'running'}
    {stage.read === undefined ? percent : words.starting}
    {#if stage.secondsLeft !== undefined}
      · {words.timeLeft(roughDuration(stage.secondsLeft, app.state.language))}
    {/if}
    <progress value={stage.read || progress} aria-label={job.name}></progress>
  {:else if stage.status === 'paused'}
    {percent} · {words.paused}
    <progress value={progress} aria-label={job.name}></progress>
  {:else if stage.status === 'failed'}
    <p class="failure"><FailureText failure={stage.failure} /></p>
  {:else if stage.status === 'exists'}
    {words.exists}
    <div class="question">
      <button class="button" onclick={() => dich.ask('keepBothResults', id)}>
        {words.keepBoth}
      </button>
      <button class="button" onclick={() => dich.ask('replaceResult', id)}>{words.replace}</button>
    </div>
  {:else if stage.status === 'locked'}
    <p class={{ failure: stage.wrongPassword }}>
      {stage.wrongPassword ? words.wrongPassword : words.locked}
    </p>
    <form class="question" onsubmit={unlock}>
      <input
        class="field"
        type="password"
        aria-label={words.password}
        placeholder={words.password}
        bind:value={password}
        {@attach (field) => void (stage.wrongPassword && field.focus())}
      />
      <button class="button primary" disabled={!password}>{words.unlock}</button>
    </form>
  {:else}
    <div class="summary">
      <span class="one-line">{words.sentences(stage.sentences)} · {stage.resultName}</span>
      {#if stage.flagged > 0}
        <button class="flagged" onclick={() => review.open(id)}>
          <Flag size={12} />{app.words.text.toCheck(stage.flagged)}
        </button>
      {/if}
      {#if stage.unsaved}<span class="caution">{app.words.aids.review.unsaved}</span>{/if}
    </div>
    {#if stage.pagesWithoutText.length > 0}
      <p class="caution">
        {app.words.aids.review.pagesWithoutText(
          pageList(stage.pagesWithoutText),
          stage.pagesWithoutText.length,
        )}
      </p>
    {/if}
  {/if}
</div>

<style>
  progress {
    margin-top: 6px;
  }

  .failure {
    color: var(--danger);
    overflow-wrap: anywhere;
    user-select: text;
  }

  .caution {
    color: var(--caution);
  }

  .question {
    display: flex;
    gap: 8px;
    margin-top: 8px;
    color: var(--ink);
  }

  input {
    width: 200px;
    min-width: 0;
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
  }

  .flagged {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    padding: 1px 9px;
    border-radius: 12px;
    background: var(--caution-soft);
    color: var(--caution);
    font-size: 12.5px;
    font-weight: 540;
  }

  .flagged:hover {
    box-shadow: inset 0 0 0 1px var(--caution-line);
  }
</style>
