<script lang="ts">
  import type { Pair } from '../../core/store/pair.ts'
  import { app } from '../app.svelte.ts'

  const { onadd }: { onadd: (term: Pair) => Promise<boolean> } = $props()

  const words = $derived(app.words.aids.glossary)
  let english = $state('')
  let vietnamese = $state('')
  let first: HTMLInputElement

  $effect(() => first.focus())

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const term = { english: english.trim(), vietnamese }
    // Emptied at once, for whoever is already typing the next term.
    english = vietnamese = ''
    first.focus()
    if (!(await onadd(term))) ({ english, vietnamese } = term)
  }
</script>

<form {onsubmit}>
  <input
    bind:this={first}
    bind:value={english}
    class="field"
    lang="en"
    aria-label={words.newEnglish}
    placeholder={words.newEnglish}
  />
  <input
    bind:value={vietnamese}
    class="field"
    lang="vi"
    aria-label={words.newVietnamese}
    placeholder={words.newVietnamese}
  />
  <button class="button primary" disabled={!/\p{L}/u.test(english)}>{words.add}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr)) 64px;
    gap: 8px;
    padding: 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-soft);
  }
</style>
