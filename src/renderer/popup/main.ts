import { mount } from 'svelte'
import { connect } from '../app.svelte.ts'
import Popup from './Popup.svelte'

await connect()
mount(Popup, { target: document.body })

// Fonts load on first use, which would otherwise be the first press of the hotkey.
void document.fonts.load('1em "Inter Variable"', 'Dịch đường')
