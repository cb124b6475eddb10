<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { onDestroy } from 'svelte'
  import type { Pair } from '../../core/store/pair.ts'
  import { app } from '../app.svelte.ts'
  import IconButton from '../controls/IconButton.svelte'

  interface Props {
    term: Pair
    onedit: (term: Pair) => unknown
    onremove: () => unknown
  }

  const { term, onedit, onremove }: Props = $props()

  const words = $derived(app.words.aids.glossary)
  const isTerm = (text: string): boolean => /\p{L}/u.test(text)
  let row: HTMLElement
  let draft: Partial<Pair> | undefined

  /** Both fields go together: a new name makes a new row, which would take the other one away. */
  function commit(): void {
    if (draft) onedit({ ...term, ...draft })
    draft = undefined
  }
  onDestroy(commit)

  function rename({ value }: HTMLInputElement): void {
    draft = { ...draft, english: isTerm(value) ? value : term.english }
  }

  function onblur({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget instanceof HTMLInputElement && row.contains(relatedTarget))) commit()
  }

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing) commit()
  }
</script>

<div bind:this={row}>
  <input
    class="field"
    lang="en"
    aria-label={app.words.english}
    value={term.english}
    oninput={({ currentTarget }) => rename(currentTarget)}
    onchange={({ currentTarget }) =>
      isTerm(currentTarget.value) || (currentTarget.value = term.english)}
    {onblur}
    {onkeydown}
  />
  <input
    class="field"
    lang="vi"
    aria-label={words.translationOf(term.english)}
    placeholder={words.kept}
    value={term.vietnamese}
    oninput={({ currentTarget }) => (draft = { ...draft, vietnamese: currentTarget.value })}
    {onblur}
    {onkeydown}
  />
  <IconButton icon={Trash} label={words.remove(term.english)} onclick={onremove} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr)) 64px;
    gap: 8px;
    padding: 5px 12px;
    border-bottom: 1px solid var(--line);
  }

  div > :global(button) {
    justify-self: end;
  }

  div:not(:hover, :focus-within) > :global(button) {
    opacity: 0;
  }

  input {
    font-size: 14px;
    text-overflow: ellipsis;
  }

  input:not(:hover, :focus) {
    border-color: transparent;
  }

  input::placeholder {
    font-size: 13px;
  }
</style>
