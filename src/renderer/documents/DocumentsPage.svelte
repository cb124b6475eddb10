<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import FileUp from '@lucide/svelte/icons/file-up'
  import FolderPlus from '@lucide/svelte/icons/folder-plus'
  import X from '@lucide/svelte/icons/x'
  import { app, dich } from '../app.svelte.ts'
  import Banner from '../controls/Banner.svelte'
  import EmptyState from '../controls/EmptyState.svelte'
  import FailureText from '../controls/FailureText.svelte'
  import IconButton from '../controls/IconButton.svelte'
  import Switch from '../controls/Switch.svelte'
  import JobRow from './JobRow.svelte'
  import { queue } from './queue.svelte.ts'
  import QueueActions from './QueueActions.svelte'

  const words = $derived(app.words.documents)
</script>

<div class="page">
  <header>
    <h1>{app.words.pages.documents}</h1>
    <button class="button" onclick={() => dich.ask('pickDocuments', 'folder')}>
      <FolderPlus size={16} />{words.addFolder}
    </button>
    <button class="button primary" onclick={() => dich.ask('pickDocuments', 'file')}>
      <FilePlus size={16} />{words.addFiles}
    </button>
  </header>

  {#if queue.refusal}
    <Banner tone="danger">
      <FailureText failure={queue.refusal} />
      {#snippet actions()}
        <IconButton
          icon={X}
          label={app.words.dismiss}
          onclick={() => (queue.refusal = undefined)}
        />
      {/snippet}
    </Banner>
  {/if}

  {#if queue.jobs.length === 0}
    <div class="card zone">
      <EmptyState icon={FileUp} title={words.emptyTitle} body={words.emptyBody}>
        <p class="note formats">{words.formats}</p>
      </EmptyState>
    </div>
  {:else}
    <ul class="card" aria-label={words.queue}>
      {#each queue.jobs as job (job.id)}<JobRow {job} />{/each}
    </ul>
  {/if}

  <footer>
    <label><Switch setting="bilingual" label={words.bilingual} />{words.bilingual}</label>
    <QueueActions />
  </footer>
</div>

<style>
  .card {
    flex: 1;
    overflow-y: auto;
  }

  .zone {
    display: flex;
    border: 1.5px dashed var(--line-strong);
    background: var(--surface-soft);
    box-shadow: none;
  }

  .formats {
    max-width: 360px;
    margin-top: 18px;
    text-wrap: balance;
  }

  footer,
  label {
    display: flex;
    align-items: center;
    gap: 2px 10px;
    font-size: 13px;
  }

  footer {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  label {
    min-height: 32px;
    padding-left: 4px;
  }
</style>
