import { expect, test } from 'vitest'
import { acceleratorFor } from '../../src/renderer/settings/accelerator.ts'

test.each([
  [{ code: 'KeyD', key: 'd', ctrlKey: true, altKey: true }, 'Control+Alt+D'],
  [{ code: 'KeyD', key: '∂', altKey: true, metaKey: true }, 'Alt+Super+D'],
  [{ code: 'Digit1', key: '!', ctrlKey: true, shiftKey: true }, 'Control+Shift+1'],
  [{ code: 'F8', key: 'F8' }, 'F8'],
  [{ code: 'KeyD', key: 'D', shiftKey: true }, undefined],
  [{ code: 'KeyC', key: 'c', ctrlKey: true }, undefined],
  [{ code: 'ControlLeft', key: 'Control', ctrlKey: true }, undefined],
])('takes %o as the hotkey %s', (press, accelerator) => {
  expect(acceleratorFor(press)).toBe(accelerator)
})
