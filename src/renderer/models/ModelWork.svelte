<script lang="ts">
  import type { AppState } from '../../preload/state.ts'
  import { app, dich } from '../app.svelte.ts'
  import { modelName } from './describe.ts'

  const { id, progress }: NonNullable<AppState['modelWork']> = $props()

  const words = $derived(app.words.models)
</script>

<div class="card">
  <div class="about">
    <h2 class="one-line">{modelName(id)}</h2>
    <p class="note">
      <span role="status">{progress ? words.phases[progress.phase] : words.working}</span>
      {#if progress}· {Math.floor(100 * progress.share)}%{/if}
    </p>
    <progress value={progress?.share ?? 0} aria-label={modelName(id)}></progress>
  </div>
  <button class="button" onclick={() => dich.ask('cancelModelWork')}>{app.words.cancel}</button>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: 20px;
    padding: 13px 18px 16px;
  }

  .about {
    flex: 1;
    min-width: 0;
  }

  progress {
    margin-top: 6px;
  }
</style>
