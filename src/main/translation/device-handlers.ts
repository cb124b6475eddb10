import { ChildProcess } from '../child-process.ts'
import type { Handlers } from '../ipc.ts'
import type { InstallService } from '../models/install-service.ts'
import type { Parts } from '../parts.ts'

export function deviceHandlers({
  state,
  supervisor,
}: Parts): Pick<Handlers, 'retryDevices' | 'getCuda'> {
  return {
    retryDevices: () => supervisor.restart({ retry: true }),
    async getCuda() {
      if (state.current.cudaDownload === 'running') return
      state.update({ cudaDownload: 'running' })
      const installer = new ChildProcess<InstallService, object>('install', {})
      const { failure } = await installer.remote.getCuda().catch(() => ({ failure: 'crashed' }))
      installer.stop()
      state.update({ cudaDownload: failure ? 'failed' : undefined })
      if (!failure) supervisor.restart()
    },
  }
}
