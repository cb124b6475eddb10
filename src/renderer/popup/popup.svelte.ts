import type { PopupState } from '../../preload/state.ts'
import { dich } from '../app.svelte.ts'

let current: PopupState | undefined = $state.raw()

dich.on('popup', (state) => (current = state))

/** Undefined while the popup is hidden. */
export function popupState(): PopupState | undefined {
  return current
}
