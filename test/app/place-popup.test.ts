import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placePopup } from '../../src/main/windows/place-popup.ts'

test('opens below and right of the pointer, or on the other side at an edge', () => {
  const place = (x, y) =>
    placePopup({ x, y }, { width: 400, height: 200 }, { x: 0, y: 0, width: 1000, height: 800 })
  expect(place(100, 100)).toMatchObject({ x: 114, y: 114 })
  expect(place(900, 700)).toMatchObject({ x: 486, y: 486 })
})

test('stays inside the screen, wherever that lies and however small it is', () => {
  const [at, length] = [fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: 1, max: 3000 })]
  const box = fc.record({ x: at, y: at, width: length, height: length })
  fc.assert(
    fc.property(box, box, ({ x, y, width, height }, area) => {
      const popup = placePopup({ x, y }, { width, height }, area)
      expect(popup.x).toBeGreaterThanOrEqual(area.x)
      expect(popup.y).toBeGreaterThanOrEqual(area.y)
      expect(popup.x + popup.width).toBeLessThanOrEqual(area.x + area.width)
      expect(popup.y + popup.height).toBeLessThanOrEqual(area.y + area.height)
    }),
  )
})
