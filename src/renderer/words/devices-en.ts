import type { Reason } from '../../core/devices/reasons.ts'

const update = 'Updating the graphics driver may help.'

export const devicesEn = {
  title: 'Device',
  choice: 'Translate on',
  choiceNote: 'Automatic takes the fastest one that gives right results.',
  names: { auto: 'Automatic', cpu: 'CPU', cuda: 'CUDA', dml: 'DirectML', webgpu: 'WebGPU' },
  inUse: 'In use',
  trial: (milliseconds: number) => `Its trial took ${milliseconds.toLocaleString('en')} ms.`,
  computer: 'This computer',
  gpu: (name: string, driver: string) => `${name}, driver ${driver}`,
  retry: 'Check again',
  getCuda: 'Download',
  gettingCuda: 'Downloading…',
  cudaFailed: 'CUDA support could not be downloaded. Check the network and the free disk space.',
  trying: (device: string) => `Trying ${device}, once for this model…`,
  events: {
    'passed-over': (device: string) => `${device} is not used.`,
    'smaller-batches': (device: string) => `${device} goes on with fewer sentences at a time.`,
    'moved-to-cpu': (device: string) => `${device} was given up for the CPU, with nothing lost.`,
  },
  reasons: {
    'other-system': 'Not made for this system.',
    'no-gpu': 'No graphics card for it was found.',
    'not-downloaded': 'Needs a download from Microsoft’s NuGet, and NVIDIA’s CUDA 13.',
    'missing-libraries':
      'Install NVIDIA’s driver and CUDA 13, and cuDNN 9 for LSTM. These are missing:',
    'no-adapter': 'No graphics driver offers it. Install one, with Vulkan on Linux.',
    'wrong-output': `Its results were wrong. ${update}`,
    'out-of-memory': 'The graphics card ran out of memory.',
    crashed: `It crashed. ${update}`,
    failed: `It failed. ${update}`,
    slower: 'Another device was faster.',
    'not-needed': 'This model is quick enough on the CPU.',
    'not-chosen': 'You chose another device.',
  } satisfies Record<Reason['code'], string>,
}
