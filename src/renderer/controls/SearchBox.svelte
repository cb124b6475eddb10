<script lang="ts">
  import SearchIcon from '@lucide/svelte/icons/search'
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props extends HTMLInputAttributes {
    label: string
    value: string
  }

  let { label, value = $bindable(), ...rest }: Props = $props()
</script>

<label>
  <SearchIcon size={16} />
  <input bind:value class="field" type="search" aria-label={label} placeholder={label} {...rest} />
</label>

<style>
  label {
    position: relative;
    flex: var(--search-flex, 0 1 220px);
    min-width: 90px;
  }

  label :global(svg) {
    position: absolute;
    top: 8px;
    left: 11px;
    color: var(--muted);
  }

  input {
    width: 100%;
    padding-left: 35px;
  }

  input::-webkit-search-cancel-button {
    filter: grayscale(1);
  }
</style>
