export const deviceChoices = ['auto', 'cpu', 'cuda', 'dml', 'webgpu'] as const
export type DeviceChoice = (typeof deviceChoices)[number]
