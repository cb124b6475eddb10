<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle'

  const { label }: { label: string } = $props()
</script>

<span class="note"><LoaderCircle size={14} />{label}</span>

<style>
  /* Work that ends within a blink is not announced. */
  span {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    animation: wait 0.35s;
  }

  span :global(svg) {
    animation: turn 1s linear infinite;
  }

  @keyframes wait {
    from,
    to {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
