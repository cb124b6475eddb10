<script lang="ts">
  import type { ModelInfo } from '../../core/library/model-list.ts'
  import { app, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import FailureText from '../controls/FailureText.svelte'
  import FormPage from '../controls/FormPage.svelte'
  import Group from '../controls/Group.svelte'
  import { modelName, size } from './describe.ts'
  import InstallDialog from './InstallDialog.svelte'
  import { installing } from './installing.svelte.ts'
  import ModelRow from './ModelRow.svelte'
  import ModelWork from './ModelWork.svelte'

  const words = $derived(app.words.models)
  const busy = $derived(app.state.modelWork !== undefined)
  let models = $state.raw<readonly ModelInfo[]>([])
  let expanded = $state(false)
  let removing = $state.raw<ModelInfo>()
  let repository = $state('')

  const here = $derived(models.filter(({ state }) => state === 'shipped' || state === 'installed'))
  const absent = $derived(models.filter((model) => !here.includes(model)))
  const offered = $derived(absent.filter(({ featured }) => featured || expanded))

  $effect(() => {
    if (!busy) void dich.ask('listModels').then((list) => (models = list))
  })

  function lookUp(event: SubmitEvent): void {
    event.preventDefault()
    void installing.propose(repository.trim())
  }
</script>

{#snippet rows(list: ModelInfo[])}
  {#each list as model (model.id)}<ModelRow {model} onremove={() => (removing = model)} />{/each}
{/snippet}

<FormPage title={app.words.pages.models} intro={words.intro}>
  {#if app.state.modelWork || installing.trouble.failure}
    <div class="news">
      {#if app.state.modelWork}
        <ModelWork {...app.state.modelWork} />
      {:else if installing.trouble.failure}
        <Banner tone="danger"><FailureText failure={installing.trouble.failure} /></Banner>
      {/if}
    </div>
  {/if}

  <Group title={words.onThisComputer}>{@render rows(here)}</Group>
  {#if absent.length > 0}
    <Group title={words.toDownload}>
      {@render rows(offered)}
      {#if offered.length < absent.length}
        <button class="more" onclick={() => (expanded = true)}>
          {words.more(absent.length - offered.length)}
        </button>
      {/if}
    </Group>
  {/if}
  <Group title={words.other}>
    <form onsubmit={lookUp}>
      <p class="note">{words.otherNote}</p>
      <input
        class="field"
        aria-label={words.repository}
        placeholder={words.repositoryHint}
        bind:value={repository}
      />
      <button class="button" disabled={busy || !repository.trim()}>{words.lookUp}</button>
      <button class="button" type="button" disabled={busy} onclick={() => installing.propose()}>
        {words.pickFolder}
      </button>
    </form>
  </Group>
</FormPage>

{#if installing.plan}<InstallDialog plan={installing.plan} />{/if}
{#if removing}
  <Dialog title={words.removeTitle(modelName(removing.id))} onclose={() => (removing = undefined)}>
    <p>{words.removeBody(size(removing.diskBytes))}</p>
    {#snippet actions()}
      <button class="button">{app.words.cancel}</button>
      <button class="button destructive" onclick={() => installing.remove(removing!.id)}>
        {words.remove}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .news {
    position: sticky;
    z-index: 1;
    top: 0;
  }

  .more {
    width: 100%;
    padding: 10px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 13px 13px;
    color: var(--accent);
    font-size: 13px;
    font-weight: 540;
  }

  .more:hover {
    background: var(--hover);
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
    padding: 14px 18px 16px;
  }

  form p {
    width: 100%;
  }

  input {
    flex: 1;
    min-width: 120px;
  }
</style>
