import type { Point, Rectangle, Size } from 'electron'

const gap = 14

/** Below and to the right of the pointer, or on its other side where that has no room. */
export function placePopup(pointer: Point, size: Size, area: Rectangle): Rectangle {
  const beside = (at: number, length: number, edge: number): number =>
    at + gap + length <= edge ? at + gap : at - gap - length
  const x = beside(pointer.x, size.width, area.x + area.width)
  const y = beside(pointer.y, size.height, area.y + area.height)
  return keepInside({ x, y, ...size }, area)
}

export function keepInside(bounds: Rectangle, area: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  return {
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
    width,
    height,
  }
}
