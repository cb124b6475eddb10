<script lang="ts">
  import type { Failure } from '../../preload/outcome.ts'
  import { app } from '../app.svelte.ts'

  const { failure }: { failure: Failure } = $props()

  // A problem's own message is the more exact, but it is in English.
  const exact = $derived(app.state.language === 'en' && failure.message)
</script>

<span title={exact ? undefined : failure.message}>{exact || app.words.failures[failure.code]}</span>
