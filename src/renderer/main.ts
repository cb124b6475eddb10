import { mount } from 'svelte'
import { connect } from './app.svelte.ts'
import { queue } from './documents/queue.svelte.ts'
import Shell from './shell/Shell.svelte'

queue.update({ changed: await connect(), removed: [] })
mount(Shell, { target: document.body })
