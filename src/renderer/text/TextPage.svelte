<script lang="ts">
  import { untrack } from 'svelte'
  import { app } from '../app.svelte.ts'
  import { navigation } from '../shell/navigation.svelte.ts'
  import ResultPane from './ResultPane.svelte'
  import SourcePane from './SourcePane.svelte'
  import { typing } from './typing.svelte.ts'
  import Welcome from './Welcome.svelte'

  const { model } = $derived(app.state)
  const { beam, separators } = $derived(app.settings)
  const usable = $derived(app.state.engine.status !== 'failed')

  let scrolled = $state(0)

  $effect(() => {
    void [model, beam, separators, usable]
    untrack(() => typing.source && typing.translate())
  })
</script>

<div class="page" hidden={navigation.page !== 'text'}>
  <h1 class="spoken-only">{app.words.pages.text}</h1>
  <div class={['card panes', { long: typing.source.length > 420 }]}>
    <SourcePane onscroll={(share) => (scrolled = share)} />
    <ResultPane {scrolled} />
  </div>
  {#if !app.settings.welcomed}<Welcome />{/if}
</div>

<style>
  .panes {
    --inset: 22px;
    --text-size: 18px;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    min-height: 220px;
    overflow: hidden;
  }

  .long {
    --text-size: 15.5px;
  }

  .panes > :global(section) {
    position: relative;
    display: flex;
    flex-direction: column;
  }

  .panes > :global(section + section) {
    border-left: 1px solid var(--line);
  }

  .panes > :global(section > :is(header, footer)) {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    height: 50px;
    padding: 0 9px 0 var(--inset);
  }

  .panes > :global(section > header) {
    border-bottom: 1px solid var(--line);
  }

  @media (max-width: 760px) {
    .panes {
      --inset: 14px;
      --text-size: 15px;
    }
  }
</style>
