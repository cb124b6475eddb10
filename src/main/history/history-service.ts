import type { Cursor, Entry, Hits, NewEntry, Search } from '../../core/store/history-entry.ts'
import type { Notice } from '../../preload/state.ts'
import type { AidsService } from '../aids/aids-service.ts'

/** What the history thread does for main. Calls take effect in their order. */
export interface HistoryService extends AidsService {
  add(entry: NewEntry): void
  /** Adds an entry, or rewrites the last one of this kind. */
  addTyped(text: Pick<Entry, 'source' | 'translation'>, rewrite: boolean): void
  get(id: number): Entry | undefined
  search(search: Search, cursor?: Cursor): Hits
  favour(id: number, favourite: boolean): void
  remove(id: number): void
  /** Undoes `remove`. */
  restore(id: number): void
  expire(before: number): void
  clear(): void
  export(search: Search, path: string): Promise<void>
  close(): void
}

export interface HistoryEvents {
  changed(): void
  notice(notice: Notice): void
}
