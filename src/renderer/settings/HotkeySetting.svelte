<script lang="ts">
  import { app, changeSettings, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import Keys from '../controls/Keys.svelte'
  import { acceleratorFor } from './accelerator.ts'
  import Row from '../controls/Row.svelte'

  const words = $derived(app.words.settings)
  let recording = $state(false)

  $effect(() => {
    if (!recording) return
    void dich.ask('suspendHotkey', true)
    return () => void dich.ask('suspendHotkey', false)
  })

  function record(event: KeyboardEvent): void {
    if (!recording || event.key === 'Tab') return
    event.preventDefault()
    const hotkey = event.key === 'Backspace' ? '' : acceleratorFor(event)
    if (hotkey !== undefined) changeSettings({ hotkey })
    if (hotkey !== undefined || event.key === 'Escape') recording = false
  }
</script>

<Row label={words.hotkey} note={recording ? words.recordingNote : words.hotkeyNote}>
  <button
    class="button"
    title={words.changeHotkey}
    aria-pressed={recording}
    onclick={() => (recording = !recording)}
    onkeydown={record}
    onblur={() => (recording = false)}
  >
    <span class="spoken-only">{words.changeHotkey}</span>
    {#if recording}
      {words.pressKeys}
    {:else if app.settings.hotkey}
      <Keys accelerator={app.settings.hotkey} />
    {:else}
      {words.noHotkey}
    {/if}
  </button>
</Row>

{#if app.state.hotkeyRefused}
  <div class="refusal" {@attach (it) => it.scrollIntoView({ block: 'nearest' })}>
    <Banner>
      <p>{words.hotkeyRefused} {words.bindInstead}</p>
      <div class="command">
        <code>{app.state.about.clipboardCommand}</code>
        <CopyButton text={app.state.about.clipboardCommand} />
      </div>
    </Banner>
  </div>
{/if}

<style>
  .button {
    position: relative;
    height: 36px;
    padding: 0 8px;
  }

  .refusal {
    padding: 0 18px 14px;
  }

  .command {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    margin-top: 6px;
  }

  code {
    font-size: 12px;
  }
</style>
