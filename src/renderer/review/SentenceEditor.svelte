<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { app, dich } from '../app.svelte.ts'
  import Keys from '../controls/Keys.svelte'
  import { wordRanges } from './word-ranges.ts'
  import Wordings from './Wordings.svelte'

  interface Props {
    english: string
    draft: string
    /** Where the word that was clicked starts. */
    word?: number
    onclose: (accept: boolean) => void
  }

  let { english, draft = $bindable(), word, onclose }: Props = $props()

  const words = $derived(app.words.aids.review)
  let box: HTMLTextAreaElement
  let chosen = $state.raw(untrack(() => wordAt(word ?? -1)))
  /** The user is typing at the end, where the model can go on. */
  let appending = $state(false)
  let completion = $state('')
  const prefix = $derived(appending ? draft.replace(/\S*$/, '').trim() : undefined)
  const typed = $derived(draft.normalize('NFC').trimStart().replace(/ +/g, ' '))
  const ghost = $derived(
    appending && completion.startsWith(typed) ? completion.slice(typed.length) : '',
  )

  onMount(() => {
    box.focus({ preventScroll: true })
    const caret = word === undefined ? draft.length : word + (chosen?.word.length ?? 0)
    box.setSelectionRange(caret, caret)
    // A row that is far down the list is hidden, and takes no focus, until it has been scrolled to.
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      box.focus({ preventScroll: true })
      sight.disconnect()
    })
    sight.observe(box)
    return () => sight.disconnect()
  })

  $effect(() => {
    if (prefix === undefined || untrack(() => ghost)) return
    void dich
      .ask('wordings', { english, prefix, want: 'completion' })
      .then(({ value }) => (completion = value?.[0] ?? completion))
  })

  function wordAt(offset: number): { before: string; word: string } | undefined {
    const range = wordRanges(draft).find(({ start, end }) => start <= offset && offset <= end)
    return (
      range && { before: draft.slice(0, range.start), word: draft.slice(range.start, range.end) }
    )
  }

  function noteCaret(): void {
    appending &&= box.selectionStart === box.value.length
  }

  function oninput(): void {
    appending = box.selectionStart === box.value.length
    chosen = undefined
  }

  /** As an edit, so that Undo takes it back. */
  function insert(text: string): void {
    box.focus()
    document.execCommand('insertText', false, text)
  }

  function rewrite(wording: string): void {
    box.select()
    insert(wording)
    appending = false
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return
    if (event.key === 'Enter') onclose(true)
    else if (event.key === 'Escape' && ghost) appending = false
    else if (event.key === 'Escape') onclose(false)
    else if (event.key === 'Tab' && ghost && !event.shiftKey) insert(ghost)
    else if (event.key === 'ArrowDown' && event.altKey) chosen = wordAt(box.selectionStart)
    else return
    event.preventDefault()
  }
</script>

<div class="box">
  <!-- It lies under the text box, gives it its height, and shows the completion in its place. -->
  <p class="prose" aria-hidden="true">
    {draft}<span data-testid="ghost">{ghost}</span>&ZeroWidthSpace;
  </p>
  <textarea
    bind:this={box}
    bind:value={draft}
    class="prose"
    lang="vi"
    rows="1"
    aria-label={app.words.vietnamese}
    {oninput}
    {onkeydown}
    onkeyup={noteCaret}
    onclick={() => {
      noteCaret()
      chosen = wordAt(box.selectionStart)
    }}></textarea>
</div>
<div class="actions note">
  <span aria-live="polite">
    {#if ghost}
      <Keys accelerator="Tab" />
      {words.completes}<span class="spoken-only">: {ghost}</span>
    {/if}
  </span>
  <button class="button quiet" onclick={() => onclose(false)}>{app.words.cancel}</button>
  <button class="button primary" disabled={!draft.trim()} onclick={() => onclose(true)}>
    {words.accept}
  </button>
</div>
<Wordings {english} {draft} bind:chosen onchoose={rewrite} />

<style>
  .box {
    display: grid;
    margin: -5px -9px 0;
    scroll-margin: 8px;
    border-radius: var(--radius);
    outline: 1px solid var(--line-strong);
    background: var(--surface);
  }

  .box:focus-within {
    outline: 2px solid var(--accent);
  }

  .box > * {
    grid-area: 1 / 1;
    min-width: 0;
    padding: 5px 9px;
  }

  p {
    color: transparent;
    user-select: none;
  }

  p span {
    color: var(--control);
  }

  textarea {
    overflow: hidden;
    outline: none;
    caret-color: var(--accent);
    resize: none;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 10px -9px 0 0;
  }

  .actions > span {
    margin-right: auto;
  }
</style>
