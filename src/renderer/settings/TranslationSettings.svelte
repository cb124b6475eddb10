<script lang="ts">
  import { app, changeSettings } from '../app.svelte.ts'
  import Segmented from '../controls/Segmented.svelte'
  import { modelName } from '../models/describe.ts'
  import { navigation } from '../shell/navigation.svelte.ts'
  import Group from '../controls/Group.svelte'
  import Row from '../controls/Row.svelte'

  const words = $derived(app.words.settings)
  const { beam, separators } = $derived(app.settings)
</script>

<Group title={words.translation}>
  <Row label={words.model} note={modelName(app.state.model)}>
    <button class="button" onclick={() => (navigation.page = 'models')}>{words.changeModel}</button>
  </Row>
  <Row label={words.beam} note={words.beamNote}>
    {#snippet children(label)}
      <Segmented
        {label}
        options={Object.entries(words.beams).map(([size, name]) => [Number(size), name] as const)}
        value={beam}
        onchange={(beam) => changeSettings({ beam })}
      />
    {/snippet}
  </Row>
  <Row label={words.separators} note={words.separatorsNote}>
    {#snippet children(label)}
      <Segmented
        {label}
        options={[['vietnamese', '1.250,50'] as const, ['english', '1,250.50'] as const]}
        value={separators}
        onchange={(separators) => changeSettings({ separators })}
      />
    {/snippet}
  </Row>
</Group>
