import type { Notice } from '../../preload/state.ts'
import type { AidsService } from '../aids/aids-service.ts'
import type { HistoryService } from '../history/history-service.ts'

/** What the store thread does for main. Calls take effect in their order. */
export interface StoreService extends HistoryService, AidsService {
  close(): void
}

export interface StoreEvents {
  historyChanged(): void
  notice(notice: Notice): void
}
