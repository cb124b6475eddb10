export interface Toast {
  readonly message: string
  readonly undo?: () => unknown
}

let current: Toast | undefined = $state.raw()

/** The one passing message at the foot of the window. */
export const toast = {
  get current(): Toast | undefined {
    return current
  },
  show(message: string, undo?: Toast['undo']): void {
    current = { message, undo }
  },
  hide(): void {
    current = undefined
  },
}
