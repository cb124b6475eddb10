<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down'
  import { app, dich } from '../app.svelte.ts'
  import { toast } from './toast.svelte.ts'

  /** Entering a child comes before leaving its parent, so a count tells when the window is left. */
  let depth = $state(0)

  /** Dragged text is left to the text box. */
  const forFiles = (act: (files: FileList) => unknown) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    act(event.dataTransfer.files)
  }

  function drop(files: FileList): void {
    depth = 0
    const paths = Array.from(files, (file) => dich.pathOf(file)).filter(Boolean)
    // What is dragged out of a mail or a web page may be on no disk, with no place for a result.
    if (paths.length < files.length) toast.show(app.words.saveBeforeDropping)
    void dich.ask('addDocuments', paths)
  }
</script>

<svelte:window
  ondragenter={forFiles(() => depth++)}
  ondragleave={forFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragover={forFiles(() => {})}
  ondrop={forFiles(drop)}
/>

{#if depth > 0}
  <div><FileDown size={36} />{app.words.dropHere}</div>
{/if}

<style>
  div {
    position: fixed;
    inset: 10px;
    display: grid;
    place-content: center;
    place-items: center;
    gap: 10px;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 94%, transparent);
    color: var(--accent);
    font-size: 18px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
