<script lang="ts">
  import { app } from '../app.svelte.ts'
  import { isShortcut } from '../controls/shortcut.ts'
  import { toast } from './toast.svelte.ts'

  let held = $state(false)

  $effect(() => {
    if (!toast.current || held) return
    const timer = setTimeout(toast.hide, toast.current.undo ? 10_000 : 5_000)
    return () => clearTimeout(timer)
  })

  function undo(): void {
    toast.current?.undo?.()
    toast.hide()
    held = false
  }

  function undoByKey(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.matches('input, textarea')
    if (isShortcut(event, 'z') && !typing) undo()
  }
</script>

<svelte:window onkeydown={undoByKey} />

<div
  class="place"
  role="status"
  onpointerenter={() => (held = true)}
  onpointerleave={() => (held = false)}
  onfocusin={() => (held = true)}
  onfocusout={() => (held = false)}
>
  {#if toast.current}
    <div class="toast">
      {toast.current.message}
      {#if toast.current.undo}<button onclick={undo}>{app.words.undo}</button>{/if}
    </div>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    inset: auto 24px 40px;
    width: fit-content;
    margin: auto;
  }

  .toast {
    display: flex;
    gap: 20px;
    padding: 11px 18px;
    border-radius: 10px;
    background: var(--ink);
    box-shadow: var(--shadow-high);
    color: var(--canvas);
    font-size: 13px;
    animation: rise 0.16s ease-out;
  }

  button {
    border-radius: 3px;
    outline-color: var(--canvas);
    color: var(--accent-soft);
    font-weight: 620;
    text-decoration: underline;
    text-underline-offset: 4px;
    white-space: nowrap;
  }

  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>
