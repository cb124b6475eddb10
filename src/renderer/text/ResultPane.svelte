<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import ShieldCheck from '@lucide/svelte/icons/shield-check'
  import { app, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import FailureText from '../controls/FailureText.svelte'
  import Spinner from '../controls/Spinner.svelte'
  import { review } from '../review/review.svelte.ts'
  import FlaggedText from './FlaggedText.svelte'
  import FlagNotes from './FlagNotes.svelte'
  import { typing } from './typing.svelte.ts'

  /** How far the English is scrolled, from 0 to 1. The translation follows it. */
  const { scrolled }: { scrolled: number } = $props()

  const { status } = $derived(app.state.engine)
  const { devices, deviceNotice } = $derived(app.state)
  const { names, trying } = $derived(app.words.devices)
  const busy = $derived(typing.activity === 'translating')
  let copyButton: CopyButton
  let result: HTMLElement

  $effect(() => {
    // A new translation moves only a pane that follows the English away from its top.
    if (scrolled > 0) void typing.result
    result.scrollTop = scrolled * (result.scrollHeight - result.clientHeight)
  })

  $effect(() => dich.on('command', (name) => name === 'copy-translation' && copyButton.copy()))
</script>

<section>
  <header>
    <h2 id="result-title">{app.words.vietnamese}</h2>
    {#if typing.result}
      <button class="button quiet" onclick={() => review.open()}>
        <Pencil size={15} />{app.words.pages.review}
      </button>
    {/if}
    <CopyButton
      bind:this={copyButton}
      text={typing.result?.text ?? ''}
      prepare={() => review.leave()}
    />
  </header>
  {#if busy && typing.progress > 0}
    <progress value={typing.progress} aria-label={app.words.translating}></progress>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    bind:this={result}
    class="result"
    role="region"
    tabindex="0"
    aria-labelledby="result-title"
    aria-live="polite"
    aria-busy={busy}
  >
    {#if typing.result}
      <FlaggedText translation={typing.result} />
    {:else if typing.failure && status !== 'failed'}
      <Banner tone="danger"><FailureText failure={typing.failure} /></Banner>
    {:else if !typing.source}
      <p class="placeholder">{app.words.text.resultPlaceholder}</p>
    {/if}
  </div>
  {#if typing.result}<FlagNotes translation={typing.result} doubtful={typing.doubtful} />{/if}
  <footer class="note">
    {#if status === 'loading'}
      <Spinner
        label={deviceNotice?.event === 'trying'
          ? trying(names[deviceNotice.device])
          : app.words.engine.loading}
      />
    {:else if status === 'failed'}
      {app.words.engine.failed}
    {:else}
      <span class="offline">
        <ShieldCheck size={15} />{app.words.engine.ready}
        {#if devices?.inUse}
          · <span data-testid="device" title={app.words.devices.title}>{names[devices.inUse]}</span>
        {/if}
      </span>
      {#if busy}<Spinner label={app.words.translating} />{/if}
    {/if}
  </footer>
</section>

<style>
  section {
    background: var(--surface-soft);
  }

  h2 {
    margin-right: auto;
    white-space: nowrap;
  }

  progress {
    position: absolute;
    top: 48px;
    height: 2px;
  }

  .result {
    flex: 1;
    min-height: 0;
    padding: 18px var(--inset) 8px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--text-size);
  }

  .placeholder {
    color: var(--muted);
    line-height: 1.7;
  }

  footer,
  footer :global(.note) {
    font-size: 12.5px;
  }

  footer :global(.note) {
    margin-right: 10px;
  }

  .offline {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  /* The icons stand alone, and the words stay for screen readers. */
  @media (max-width: 760px) {
    header :global(.button) {
      gap: 0;
      min-width: 0;
      font-size: 0;
    }
  }
</style>
