<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    onclose: () => void
    children: Snippet
    /** Buttons. Each closes the dialog, which gives the focus back to where it was. */
    actions: Snippet
  }

  const { title, onclose, children, actions }: Props = $props()
  const id = $props.id()
</script>

<dialog class="card" aria-labelledby={id} {onclose} {@attach (it) => it.showModal()}>
  <h2 {id}>{title}</h2>
  {@render children()}
  <form method="dialog">{@render actions()}</form>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: 420px;
    max-width: calc(100vw - 40px);
    max-height: calc(100vh - 56px);
    margin: auto;
    padding: 22px 24px 20px;
    box-shadow: var(--shadow-high);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(12 16 14 / 45%);
  }

  h2 {
    font-size: 16px;
    overflow-wrap: anywhere;
  }

  form {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    margin-top: 8px;
  }
</style>
