import type { Page } from '../../preload/state.ts'
import { dich } from '../app.svelte.ts'

export const navigation = $state<{ page: Page }>({ page: 'text' })

dich.on('navigate', (page) => (navigation.page = page))
dich.on('command', (command) => (navigation.page = command === 'find' ? 'history' : 'text'))
dich.on('openText', () => (navigation.page = 'text'))
