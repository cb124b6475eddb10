<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import Pin from '@lucide/svelte/icons/pin'
  import X from '@lucide/svelte/icons/x'
  import { app, dich } from '../app.svelte.ts'
  import CopyButton from '../controls/CopyButton.svelte'
  import FailureText from '../controls/FailureText.svelte'
  import IconButton from '../controls/IconButton.svelte'
  import Spinner from '../controls/Spinner.svelte'
  import FlaggedText from '../text/FlaggedText.svelte'
  import FlagNotes from '../text/FlagNotes.svelte'
  import { popupState } from './popup.svelte.ts'

  const popup = $derived(popupState())
  const words = $derived(app.words.popup)
  const translation = $derived(popup?.outcome?.value)
  let frame: HTMLElement
  let body: HTMLElement
  let content: HTMLElement
  let copyButton: CopyButton

  $effect(() => {
    if (!popup?.outcome) return body.focus()
    void dich.ask('fitPopup', frame.offsetHeight - body.offsetHeight + content.offsetHeight)
  })

  function onkeydown(event: KeyboardEvent): void {
    const copying = (event.ctrlKey || event.metaKey) && event.code === 'KeyC'
    if (event.key === 'Escape') void dich.ask('closePopup')
    else if (copying && getSelection()?.isCollapsed) void copyButton.copy()
  }
</script>

<svelte:window {onkeydown} />

<main bind:this={frame}>
  <header>
    <h1 class={['note', { 'spoken-only': popup?.source }]}>{words.title}</h1>
    <p class="note one-line" lang="en">{popup?.source.slice(0, 200)}</p>
    <IconButton
      icon={Pin}
      label={words.pin}
      aria-pressed={popup?.pinned ?? false}
      onclick={() => dich.ask('pinPopup', !popup?.pinned)}
    />
    <IconButton icon={X} label={app.words.close} onclick={() => dich.ask('closePopup')} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section bind:this={body} tabindex="0" aria-label={app.words.vietnamese} aria-live="polite">
    <div bind:this={content} class="content">
      {#if translation}
        <FlaggedText {translation} />
        <div><FlagNotes {translation} doubtful={popup?.doubtful ?? false} /></div>
      {:else if popup?.outcome?.failure}
        <p class="failure"><FailureText failure={popup.outcome.failure} /></p>
      {:else if popup}
        <Spinner label={popup.source ? app.words.translating : app.words.text.reading} />
      {/if}
    </div>
  </section>
  <footer>
    <button class="button quiet" disabled={!popup?.source} onclick={() => dich.ask('expandPopup')}>
      <Maximize size={14} />{words.expand}
    </button>
    <CopyButton bind:this={copyButton} text={translation?.text ?? ''} />
  </footer>
</main>

<style>
  main {
    --inset: 18px;
    display: flex;
    flex-direction: column;
    height: 100vh;
    border: 1px solid var(--line-strong);
    background: var(--surface);
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  header {
    padding: 6px 6px 0 18px;
    -webkit-app-region: drag;
  }

  header :global(button) {
    -webkit-app-region: no-drag;
  }

  h1 {
    font-weight: 540;
    letter-spacing: 0;
  }

  header p {
    flex: 1;
    margin-right: 8px;
  }

  section {
    flex: 1;
    overflow-y: auto;
    outline: none;
  }

  .content {
    padding: 2px 18px 10px;
    font-size: 16px;
  }

  .content :global(.notes) {
    margin: 10px -18px -4px;
    background: var(--surface-soft);
  }

  .failure {
    font-size: 14px;
  }

  footer {
    justify-content: space-between;
    padding: 4px 10px 10px 5px;
  }
</style>
