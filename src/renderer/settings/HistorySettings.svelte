<script lang="ts">
  import { app, changeSettings, dich } from '../app.svelte.ts'
  import Dialog from '../controls/Dialog.svelte'
  import Select from '../controls/Select.svelte'
  import Switch from '../controls/Switch.svelte'
  import { toast } from '../shell/toast.svelte.ts'
  import Group from '../controls/Group.svelte'
  import Row from '../controls/Row.svelte'

  const words = $derived(app.words.settings)
  const limits = $derived(
    [0, 365, 90, 30, 7, 1].map((days) => [days, days ? words.days(days) : words.forever] as const),
  )
  /** A shorter age limit, or clearing, erases entries and so waits for a yes. */
  let erasing = $state<number | 'all'>()

  function limitTo(days: number): void {
    if ((days || Infinity) < (app.settings.historyDays || Infinity)) erasing = days
    else changeSettings({ historyDays: days })
  }

  async function erase(): Promise<void> {
    if (erasing !== 'all') return changeSettings({ historyDays: erasing })
    await dich.ask('clearHistory')
    toast.show(words.cleared)
  }
</script>

<Group title={app.words.pages.history}>
  <Row label={words.keepHistory} note={words.keepHistoryNote}>
    {#snippet children(label)}<Switch setting="keepHistory" {label} />{/snippet}
  </Row>
  <Row label={words.historyDays} note={words.historyDaysNote}>
    {#snippet children(label)}
      <Select
        {label}
        options={limits}
        bind:value={
          () => (typeof erasing === 'number' ? erasing : app.settings.historyDays), limitTo
        }
      />
    {/snippet}
  </Row>
  <Row label={words.clear}>
    <button class="button" onclick={() => (erasing = 'all')}>{words.clearButton}</button>
  </Row>
  <Row label={words.dataFolder} note={app.state.about.dataFolder}>
    <button class="button" onclick={() => dich.ask('openDataFolder')}>
      {app.words.documents.open}
    </button>
  </Row>
</Group>

{#if erasing !== undefined}
  <Dialog
    title={erasing === 'all' ? words.clearTitle : words.shortenTitle}
    onclose={() => (erasing = undefined)}
  >
    <p>{erasing === 'all' ? words.clearBody : words.shortenBody(erasing)}</p>
    {#snippet actions()}
      <button class="button">{app.words.cancel}</button>
      <button class="button destructive" onclick={erase}>{words.erase}</button>
    {/snippet}
  </Dialog>
{/if}
