<script lang="ts">
  const { label }: { label: string } = $props()
</script>

<span class="note">{label}</span>

<style>
  /* Work that ends within a blink is not announced. */
  span {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    animation: appear 1ms 0.35s backwards;
  }

  /* It turns in steps: with no GPU, drawing every frame would take a core from the model. */
  span::before {
    content: '';
    flex: none;
    width: 12px;
    height: 12px;
    border: 1.5px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 1s 0.35s steps(8) infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
</style>
