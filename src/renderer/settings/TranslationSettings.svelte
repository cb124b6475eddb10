<script lang="ts">
  import { app, changeSettings, dich } from '../app.svelte.ts'
  import Segmented from '../controls/Segmented.svelte'
  import Spinner from '../controls/Spinner.svelte'
  import Group from './Group.svelte'
  import Row from './Row.svelte'

  const words = $derived(app.words.settings)
  const { model, beam, separators } = $derived(app.settings)
  const builtin = $derived(model === 'builtin')
</script>

<Group title={words.translation}>
  <Row
    label="{words.model}: {builtin ? words.builtin : model.split(/[\\/]/).at(-1)}"
    note={builtin ? words.modelNote : model}
  >
    {#if app.state.engine.status === 'loading'}<Spinner label={app.words.engine.loading} />{/if}
    {#if !builtin}
      <button class="button" onclick={() => changeSettings({ model: 'builtin' })}>
        {words.useBuiltin}
      </button>
    {/if}
    <button class="button" onclick={() => dich.ask('pickModel')}>{words.pickModel}</button>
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
