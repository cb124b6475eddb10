<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Failure } from '../../preload/outcome.ts'
  import { app } from '../app.svelte.ts'
  import Banner from './Banner.svelte'
  import FailureText from './FailureText.svelte'
  import IconButton from './IconButton.svelte'

  let { failure = $bindable() }: { failure: Failure | undefined } = $props()
</script>

{#if failure}
  <Banner tone="danger">
    <FailureText {failure} />
    <!-- Only the English message names the file’s exact fault, such as the rows that conflict. -->
    {#if failure.message && app.state.language !== 'en'}
      <p class="note" lang="en">{failure.message}</p>
    {/if}
    {#snippet actions()}
      <IconButton icon={X} label={app.words.dismiss} onclick={() => (failure = undefined)} />
    {/snippet}
  </Banner>
{/if}
