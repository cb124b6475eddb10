<script lang="ts">
  import { app, changeSettings } from '../app.svelte.ts'
  import Keys from '../controls/Keys.svelte'
  import { navigation } from '../shell/navigation.svelte.ts'

  const words = $derived(app.words.welcome)
</script>

<section aria-labelledby="welcome-title">
  <div class="message">
    <h2 id="welcome-title">{words.title}</h2>
    <p class="privacy">{words.privacy}</p>
    {#if app.settings.hotkey && !app.state.hotkeyRefused}
      <p>{words.hotkey} <Keys accelerator={app.settings.hotkey} /></p>
    {/if}
    <p>{words.models}</p>
  </div>
  <div class="actions">
    <button class="button" onclick={() => (navigation.page = 'models')}>
      {words.chooseModel}
    </button>
    <button class="button primary" onclick={() => changeSettings({ welcomed: true })}>
      {words.done}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 8px 20px;
    padding: 16px 16px 16px 22px;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
  }

  .message {
    display: grid;
    gap: 2px;
    font-size: 13px;
  }

  h2 {
    color: var(--accent);
  }

  .actions {
    display: flex;
    gap: 8px;
    margin-left: auto;
  }

  @media (max-height: 520px) {
    section {
      padding: 12px 14px;
    }

    .privacy {
      display: none;
    }
  }
</style>
