<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { tick } from 'svelte'
  import { limits } from '../../core/limits.ts'
  import { app, dich } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'
  import Spinner from '../controls/Spinner.svelte'
  import { navigation } from '../shell/navigation.svelte.ts'
  import { toast } from '../shell/toast.svelte.ts'
  import { typing } from './typing.svelte.ts'

  const { onscroll }: { onscroll: (share: number) => void } = $props()

  const words = $derived(app.words.text)
  let box: HTMLTextAreaElement
  let pasting = false

  $effect(() => {
    if (navigation.page === 'text') box.focus()
  })
  $effect(() => dich.on('command', (name) => name === 'new-text' && tick().then(clear)))

  /** As an edit, so that Undo brings the text back. */
  function clear(): void {
    box.focus()
    box.select()
    document.execCommand('delete')
  }

  const keptLength = (): number => box.value.length - (box.selectionEnd - box.selectionStart)

  /** Too much text is stopped before it goes in, since laying it out would freeze the window. */
  function admits(text: string, event: Event): boolean {
    if (!text || keptLength() + text.length <= limits.clipboardCharacters) return true
    event.preventDefault()
    toast.show(app.words.failures['too-long'])
    return false
  }

  function onbeforeinput(event: InputEvent): void {
    if (!admits(event.data ?? '', event)) return
    if (keptLength() === 0) typing.beginBurst()
    if (pasting) typing.notePaste()
    pasting = false
  }

  function oninput(event: Event): void {
    if (event instanceof InputEvent && event.isComposing) typing.source = box.value
    else typing.edit(box.value)
  }

  /** Office puts a picture of the selection beside its text, so text wins. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData!.getData('text/plain')
    pasting = text !== '' && admits(text, event)
    if (text) return
    const picture = [...event.clipboardData!.files].find(({ type }) => type.startsWith('image/'))
    if (!picture) return
    event.preventDefault()
    void typing.read(picture)
  }
</script>

<section aria-labelledby="source-title">
  <header>
    <h2 id="source-title">{app.words.english}</h2>
    {#if typing.source}<IconButton icon={X} label={words.clear} onclick={clear} />{/if}
  </header>
  <textarea
    bind:this={box}
    class="prose"
    lang="en"
    aria-labelledby="source-title"
    placeholder={words.placeholder}
    value={typing.source}
    {onbeforeinput}
    {oninput}
    {onpaste}
    onscroll={() => onscroll(box.scrollTop / Math.max(1, box.scrollHeight - box.clientHeight))}
    oncompositionstart={() => typing.hold()}
    oncompositionend={() => typing.edit(box.value)}></textarea>
  <footer class="note">
    {#if typing.activity === 'reading'}
      <Spinner label={words.reading} />
    {:else if typing.source}
      {words.characters(typing.source.length)}
    {:else}
      {words.hint}
    {/if}
  </footer>
</section>

<style>
  textarea {
    flex: 1;
    min-height: 0;
    padding: 18px var(--inset) 0;
    outline: none;
    caret-color: var(--accent);
    font-size: var(--text-size);
    resize: none;
  }

  section:has(textarea:focus) h2 {
    color: var(--accent);
  }

  footer {
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }
</style>
