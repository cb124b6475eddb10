<script lang="ts">
  import type { Settings } from '../../preload/settings.ts'
  import { app, changeSettings } from '../app.svelte.ts'

  type Toggle = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings]

  const { setting, label }: { setting: Toggle; label: string } = $props()
</script>

<button
  role="switch"
  aria-label={label}
  aria-checked={app.settings[setting]}
  onclick={() => changeSettings({ [setting]: !app.settings[setting] })}
></button>

<style>
  button {
    display: flex;
    flex: none;
    width: 36px;
    padding: 2px;
    border: 1px solid transparent;
    border-radius: 11px;
    background: var(--control);
    transition: background-color 0.15s;
  }

  button::before {
    content: '';
    border: 7.5px solid var(--surface);
    border-radius: 50%;
    transition: translate 0.15s;
  }

  [aria-checked='true'] {
    background: var(--accent);
  }

  [aria-checked='true']::before {
    translate: 16px;
  }
</style>
