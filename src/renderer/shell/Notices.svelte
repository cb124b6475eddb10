<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { app, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import FailureText from '../controls/FailureText.svelte'
  import IconButton from '../controls/IconButton.svelte'
  import { navigation } from './navigation.svelte.ts'

  const { engine, notices, deviceNotice, hotkeyRefused } = $derived(app.state)
  const deviceTrouble = $derived(deviceNotice?.event === 'trying' ? undefined : deviceNotice)
  let hotkeyDismissed = $state(false)
</script>

{#if engine.status === 'failed'}
  <Banner tone="danger">
    <FailureText failure={engine.failure} />
    {#snippet actions()}
      <button class="button" onclick={() => dich.ask('restartEngine')}>{app.words.retry}</button>
    {/snippet}
  </Banner>
{/if}

{#if notices.length > 0 || deviceTrouble}
  <Banner>
    {#if deviceTrouble}
      {const { events, names, reasons } = $derived(app.words.devices)}
      {const { event, device, reason } = $derived(deviceTrouble)}
      <p>{events[event](names[device])} {reasons[reason.code]}</p>
    {/if}
    {#each notices as { code, path }, index (index)}
      <p>{app.words.notices[code]} <span class="note">{path}</span></p>
    {/each}
    {#snippet actions()}
      <IconButton icon={X} label={app.words.dismiss} onclick={() => dich.ask('dismissNotices')} />
    {/snippet}
  </Banner>
{/if}

{#if hotkeyRefused && !hotkeyDismissed && navigation.page !== 'settings'}
  <Banner>
    {app.words.settings.hotkeyRefused}
    {#snippet actions()}
      <button class="button" onclick={() => (navigation.page = 'settings')}>
        {app.words.settings.fix}
      </button>
      <IconButton icon={X} label={app.words.dismiss} onclick={() => (hotkeyDismissed = true)} />
    {/snippet}
  </Banner>
{/if}
