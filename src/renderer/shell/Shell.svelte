<script lang="ts">
  import GlossaryPage from '../aids/GlossaryPage.svelte'
  import MemoryPage from '../aids/MemoryPage.svelte'
  import { app } from '../app.svelte.ts'
  import DocumentsPage from '../documents/DocumentsPage.svelte'
  import HistoryPage from '../history/HistoryPage.svelte'
  import ModelsPage from '../models/ModelsPage.svelte'
  import ReviewPage from '../review/ReviewPage.svelte'
  import SettingsPage from '../settings/SettingsPage.svelte'
  import TextPage from '../text/TextPage.svelte'
  import DropTarget from './DropTarget.svelte'
  import { navigation } from './navigation.svelte.ts'
  import Notices from './Notices.svelte'
  import Sidebar from './Sidebar.svelte'
  import Toast from './Toast.svelte'

  const pages = {
    documents: DocumentsPage,
    history: HistoryPage,
    review: ReviewPage,
    glossary: GlossaryPage,
    memory: MemoryPage,
    models: ModelsPage,
    settings: SettingsPage,
  }
</script>

<svelte:head><title>{app.words.pages[navigation.page]} – Dịch</title></svelte:head>

<div>
  <Sidebar />
  <main>
    <Notices />
    <!-- Always mounted, so that the text box keeps its selection and its undo steps. -->
    <TextPage />
    {#if navigation.page !== 'text'}
      {const Page = $derived(pages[navigation.page])}
      <Page />
    {/if}
    <Toast />
  </main>
</div>
<DropTarget />

<style>
  div {
    display: flex;
    height: 100vh;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
    padding: var(--gutter) var(--gutter) var(--gutter) 2px;
    overflow-y: auto;
  }
</style>
