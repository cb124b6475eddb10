<script lang="ts">
  import { app, dich } from '../app.svelte.ts'
  import FailureText from '../controls/FailureText.svelte'
  import Spinner from '../controls/Spinner.svelte'
  import { wordRanges } from './word-ranges.ts'

  interface Props {
    english: string
    draft: string
    /** The word to replace and all before it. Without one, whole sentences are offered. */
    chosen?: { before: string; word: string }
    onchoose: (wording: string) => void
  }

  let { english, draft, chosen = $bindable(), onchoose }: Props = $props()

  const words = $derived(app.words.aids.review)
  const prefix = $derived(chosen?.before.normalize('NFC').trim().replace(/ +/g, ' ') ?? '')
  const want = $derived(chosen ? 'words' : 'sentences')
  const request = $derived(dich.ask('wordings', { english, prefix, want }))

  /** Shows as much of the answer as fits without hiding the box that is being typed in. */
  function reveal(section: HTMLElement): void {
    const scroll = (): void => {
      for (const part of [section, section.parentElement?.firstElementChild])
        part?.scrollIntoView({ block: 'nearest' })
    }
    void request.then(() => requestAnimationFrame(scroll))
  }

  function isNew(wording: string): boolean {
    const rest = wording.slice(prefix.length)
    const [next] = wordRanges(rest)
    return chosen ? !!next && rest.slice(next.start, next.end) !== chosen.word : wording !== draft
  }
</script>

<section class="offers" {@attach reveal}>
  <header>
    <h2>{chosen ? words.insteadOf(chosen.word) : words.sentences}</h2>
    {#if chosen}<button onclick={() => (chosen = undefined)}>{words.wholeSentence}</button>{/if}
  </header>
  {#await request}
    <Spinner label={app.words.translating} />
  {:then { value, failure }}
    {#each value?.filter(isNew) ?? [] as wording (wording)}
      <button class={['offer', { 'one-line': chosen }]} lang="vi" onclick={() => onchoose(wording)}>
        {prefix && '…'}{wording.slice(prefix.length)}
      </button>
    {:else}
      <p class="note">
        {#if failure}<FailureText {failure} />{:else}{words.none}{/if}
      </p>
    {/each}
  {/await}
</section>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  header button {
    color: var(--accent);
    font-size: 12px;
    font-weight: 540;
  }
</style>
