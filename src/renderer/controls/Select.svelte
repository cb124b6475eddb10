<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'

  interface Props {
    label: string
    options: readonly (readonly [value: T, name: string])[]
    value: T
  }

  let { label, options, value = $bindable() }: Props = $props()
</script>

<span class="select">
  <select class="field" aria-label={label} bind:value>
    {#each options as [option, name] (option)}
      <option value={option}>{name}</option>
    {/each}
  </select>
  <ChevronDown size={15} />
</span>

<style>
  .select {
    display: inline-grid;
    flex: none;
    place-items: center end;
    color: var(--muted);
  }

  .select > :global(*) {
    grid-area: 1 / 1;
  }

  .select > :global(svg) {
    margin-right: 9px;
    pointer-events: none;
  }

  select {
    padding-right: 30px;
    color: var(--ink);
    appearance: none;
  }
</style>
