<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Copy from '@lucide/svelte/icons/copy'
  import { app, dich } from '../app.svelte.ts'

  interface Props {
    text: string
    /** What must be done first, and may change the text. */
    prepare?: () => Promise<void>
  }

  const { text, prepare }: Props = $props()

  let copied = $state(false)
  let timer: number | undefined

  export async function copy(): Promise<void> {
    await prepare?.()
    if (!text) return
    await dich.ask('copy', text)
    copied = true
    clearTimeout(timer)
    timer = window.setTimeout(() => (copied = false), 1600)
  }
</script>

<button class={['button', { copied }]} disabled={!text} onclick={copy}>
  {#if copied}<Check size={15} />{:else}<Copy size={15} />{/if}
  <span aria-live="polite">{copied ? app.words.copied : app.words.copy}</span>
</button>

<style>
  .copied {
    color: var(--accent);
  }
</style>
