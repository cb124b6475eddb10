import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { catalogue } from '../models/catalogue.ts'
import { sizeOf } from '../models/checkpoint/stored-tensor.ts'
import { graphsOf } from '../models/graph-cache.ts'
import * as store from '../models/model-store.ts'
import type { SelfTest } from './self-test.ts'

export interface ModelInfo {
  readonly id: string
  /** `partial` has an unfinished install, which installing resumes and removing discards. */
  readonly state: 'shipped' | 'installed' | 'partial' | 'available'
  readonly isDefault: boolean
  /** Whether to show it at first, or only under "More". */
  readonly featured: boolean
  /** A repository's name, or the folder that was imported. */
  readonly origin?: string
  readonly summary?: string
  readonly licence?: string
  /** What it takes on this computer now. */
  readonly diskBytes: number
  /** Roughly, for a catalogue model. */
  readonly downloadBytes?: number
  /** The last one that was run. */
  readonly selfTest?: SelfTest
}

export const selfTestNote = (id: string): string => join(store.homeOf(id), 'self-test.json')

function folderBytes(folder: string): number {
  if (!existsSync(folder)) return 0
  return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(folder, entry.name)
    return sum + (entry.isDirectory() ? folderBytes(path) : sizeOf(path))
  }, 0)
}

function describe(id: string): ModelInfo {
  const entry = catalogue.find((candidate) => candidate.id === id)
  const installation = store.installationOf(id)
  const checkpoint = store.checkpointOf(id)
  const isPartial = existsSync(store.homeOf(id))
  const state = installation
    ? 'installed'
    : checkpoint
      ? 'shipped'
      : isPartial
        ? 'partial'
        : 'available'
  const weights = state === 'shipped' ? checkpoint! : store.homeOf(id)
  return {
    id,
    state,
    isDefault: id === store.defaultModel(),
    featured: state !== 'available' || entry?.featured === true,
    origin: installation?.origin ?? entry?.repository,
    summary: entry?.summary,
    licence: installation?.licence ?? entry?.licence,
    diskBytes: folderBytes(weights) + (checkpoint ? folderBytes(graphsOf(checkpoint)) : 0),
    downloadBytes: entry?.downloadBytes,
    selfTest: checkpoint ? (store.readNote(selfTestNote(id)) as SelfTest | undefined) : undefined,
  }
}

/** Shipped models, the catalogue, then the user's own. It uses no network and loads no model. */
export function listModels(): ModelInfo[] {
  const known = [...store.shippedIds(), ...catalogue.map(({ id }) => id)]
  return [...new Set([...known, ...store.storedIds()])]
    .map(describe)
    .filter(({ id, state }) => state !== 'available' || known.includes(id))
}
