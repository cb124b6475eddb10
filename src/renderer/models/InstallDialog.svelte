<script lang="ts">
  import type { InstallPlan } from '../../core/library/model-library.ts'
  import { app } from '../app.svelte.ts'
  import Dialog from '../controls/Dialog.svelte'
  import { modelName, size } from './describe.ts'
  import { installing } from './installing.svelte.ts'

  const { plan }: { plan: InstallPlan } = $props()

  const words = $derived(app.words.models)
</script>

<Dialog
  title={words.installTitle(modelName(plan.id))}
  onclose={() => (installing.plan = undefined)}
>
  <dl>
    <dt>{words.from}</dt>
    <dd>{plan.origin}</dd>
    {#if plan.download}
      <dt>{words.downloadSize}</dt>
      <dd>{size(plan.downloadBytes)}</dd>
      <dt>{words.licence}</dt>
      <dd>{plan.licence?.toUpperCase() ?? words.noLicence}</dd>
    {/if}
    <dt>{words.space}</dt>
    <dd>{words.spaceOf(size(plan.neededBytes), size(plan.freeBytes))}</dd>
  </dl>
  {#snippet actions()}
    <button class="button">{app.words.cancel}</button>
    <button class="button primary" onclick={() => installing.agree()}>{words.install}</button>
  {/snippet}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 20px;
  }

  dt {
    color: var(--muted);
  }

  dd {
    overflow-wrap: anywhere;
  }
</style>
