<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    note?: string
    /** The control, which is given the row's label as its name. */
    children: Snippet<[label: string]>
  }

  const { label, note, children }: Props = $props()
  const id = $props.id()
</script>

<div class="row" role="group" aria-labelledby={id}>
  <div class="about">
    <p {id} class="label">{label}</p>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
  <div class="control">{@render children(label)}</div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 20px;
    min-height: 56px;
    margin: 0 18px;
    padding: 11px 0;
  }

  .row:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 150px;
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .label {
    font-weight: 520;
  }

  .control {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    max-width: 100%;
  }
</style>
