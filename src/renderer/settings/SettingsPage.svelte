<script lang="ts">
  import { app, changeSettings } from '../app.svelte.ts'
  import FormPage from '../controls/FormPage.svelte'
  import Segmented from '../controls/Segmented.svelte'
  import Switch from '../controls/Switch.svelte'
  import Group from '../controls/Group.svelte'
  import DeviceSettings from './DeviceSettings.svelte'
  import HistorySettings from './HistorySettings.svelte'
  import HotkeySetting from './HotkeySetting.svelte'
  import Row from '../controls/Row.svelte'
  import TranslationSettings from './TranslationSettings.svelte'

  const words = $derived(app.words.settings)
  const languages = $derived([
    ['system', words.system],
    ['vi', 'Tiếng Việt'],
    ['en', 'English'],
  ] as const)
  const themes = $derived((['system', 'light', 'dark'] as const).map((t) => [t, words[t]] as const))
</script>

<FormPage title={app.words.pages.settings}>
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
  <DeviceSettings />
  <p class="note">{words.version(app.state.about.version)}</p>
</FormPage>

<style>
  .note {
    text-align: center;
  }
</style>
