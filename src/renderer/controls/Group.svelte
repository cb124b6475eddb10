<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, children }: { title: string; children: Snippet } = $props()
  const id = $props.id()
</script>

<section aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  <div class="card">{@render children()}</div>
</section>

<style>
  h2 {
    margin: 0 0 7px 2px;
    color: var(--muted);
    font-size: 13px;
  }
</style>
