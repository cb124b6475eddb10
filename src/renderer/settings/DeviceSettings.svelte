<script lang="ts">
  import type { DeviceStatus } from '../../core/devices/report.ts'
  import { app, changeSettings, dich } from '../app.svelte.ts'
  import Group from '../controls/Group.svelte'
  import Row from '../controls/Row.svelte'
  import Segmented from '../controls/Segmented.svelte'
  import Spinner from '../controls/Spinner.svelte'

  const words = $derived(app.words.devices)
  const { devices: report, engine, cudaDownload } = $derived(app.state)
  const devices = $derived(
    report?.devices.filter(({ reason }) => reason?.code !== 'other-system') ?? [],
  )
  const choices = $derived(['auto' as const, ...devices.map(({ name }) => name)])

  function noteOf({ name, reason, milliseconds }: DeviceStatus): string {
    if (name === 'cuda' && cudaDownload === 'failed') return words.cudaFailed
    const why = reason ? [words.reasons[reason.code], reason.detail] : []
    return [...why, milliseconds && words.trial(milliseconds)].filter(Boolean).join(' ')
  }
</script>

<Group title={words.title}>
  <Row label={words.choice} note={words.choiceNote}>
    {#snippet children(label)}
      <Segmented
        {label}
        options={choices.map((choice) => [choice, words.names[choice]] as const)}
        value={app.settings.device}
        onchange={(device) => changeSettings({ device })}
      />
    {/snippet}
  </Row>
  {#each devices as device (device.name)}
    <Row label={words.names[device.name]} note={noteOf(device)}>
      {#if !device.reason && engine.status !== 'loading'}
        <span class="in-use">{words.inUse}</span>
      {:else if device.reason?.code === 'not-downloaded' && cudaDownload === 'running'}
        <Spinner label={words.gettingCuda} />
      {:else if device.reason?.code === 'not-downloaded'}
        <button class="button" onclick={() => dich.ask('getCuda')}>{words.getCuda}</button>
      {/if}
    </Row>
  {/each}
  {#if report}
    {const { processor, gpus, versions } = $derived(report)}
    {const facts = $derived([
      processor,
      ...gpus.map(({ name, driver }) => words.gpu(name, driver)),
      `ONNX Runtime ${versions.onnxRuntime}, Node ${versions.node}`,
    ])}
    <Row label={words.computer} note={facts.join('\n')}>
      {#if engine.status === 'loading'}<Spinner label={app.words.engine.loading} />{/if}
      <button class="button" onclick={() => dich.ask('retryDevices')}>{words.retry}</button>
    </Row>
  {/if}
</Group>

<style>
  .in-use {
    color: var(--accent);
    font-size: 13px;
    font-weight: 600;
  }
</style>
