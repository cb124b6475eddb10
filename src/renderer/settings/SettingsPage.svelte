<script lang="ts">
  import { app, changeSettings } from '../app.svelte.ts'
  import Segmented from '../controls/Segmented.svelte'
  import Switch from '../controls/Switch.svelte'
  import Group from './Group.svelte'
  import HistorySettings from './HistorySettings.svelte'
  import HotkeySetting from './HotkeySetting.svelte'
  import Row from './Row.svelte'
  import TranslationSettings from './TranslationSettings.svelte'

  const words = $derived(app.words.settings)
  const languages = $derived([
    ['system', words.system],
    ['vi', 'Tiếng Việt'],
    ['en', 'English'],
  ] as const)
  const themes = $derived((['system', 'light', 'dark'] as const).map((t) => [t, words[t]] as const))
</script>

<div class="page">
  <header><h1>{app.words.pages.settings}</h1></header>
  <div class="groups">
    <TranslationSettings />

    <Group title={words.atHand}>
      <HotkeySetting />
      <Row label={words.keepRunning} note={words.keepRunningNote}>
        {#snippet children(label)}<Switch setting="keepRunning" {label} />{/snippet}
      </Row>
      <Row label={words.startAtLogin}>
        {#snippet children(label)}<Switch setting="startAtLogin" {label} />{/snippet}
      </Row>
    </Group>

    <Group title={words.appearance}>
      <Row label={words.language}>
        {#snippet children(label)}
          <Segmented
            {label}
            options={languages}
            value={app.settings.language}
            onchange={(language) => changeSettings({ language })}
          />
        {/snippet}
      </Row>
      <Row label={words.theme}>
        {#snippet children(label)}
          <Segmented
            {label}
            options={themes}
            value={app.settings.theme}
            onchange={(theme) => changeSettings({ theme })}
          />
        {/snippet}
      </Row>
    </Group>

    <HistorySettings />
    <p class="note">{words.version(app.state.about.version)}</p>
  </div>
</div>

<style>
  /* The window scrolls, so that the bar is at its edge. */
  .page {
    flex: none;
    width: 100%;
    max-width: 860px;
    margin-inline: auto;
  }

  .groups {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }

  .note {
    text-align: center;
  }
</style>
