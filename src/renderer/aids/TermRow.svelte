<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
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

  function rename(field: HTMLInputElement): void {
    if (/\p{L}/u.test(field.value)) onedit({ ...term, english: field.value })
    else field.value = term.english
  }
</script>

<div>
  <input
    class="field"
    lang="en"
    aria-label={app.words.english}
    value={term.english}
    onchange={({ currentTarget }) => rename(currentTarget)}
  />
  <input
    class="field"
    lang="vi"
    aria-label={words.translationOf(term.english)}
    placeholder={words.kept}
    value={term.vietnamese}
    onchange={({ currentTarget }) => onedit({ ...term, vietnamese: currentTarget.value })}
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
