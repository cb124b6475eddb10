import { posix } from 'node:path'
import { unescape } from 'node:querystring'
import { children } from '../../xml-tree.ts'
import type { Draft } from '../draft.ts'
import type { Part } from '../part.ts'

export interface Relationship {
  readonly id: string
  /** The last word of the type's address, which all editions of the format share. */
  readonly type: string
  /** An entry of the archive. */
  readonly target: string
}

/** Parts are found by what refers to them, since their names are the writer's choice. */
export interface Package extends Draft {
  /** Those that lead to an entry. The package's own are those of `''`. */
  relationships(owner: string): Promise<Relationship[]>
  related(owner: Part, ...types: string[]): Promise<Part[]>
  /** True only the first time, for a part that several others may share. */
  claim(name: string): boolean
}

export function toPackage(draft: Draft): Package {
  // Part names ignore case, and may be percent-encoded on either side.
  const normal = (name: string): string => unescape(name).replaceAll('\\', '/').toLowerCase()
  const entries = new Map(draft.archive.names.map((name) => [normal(name), name]))
  const claimed = new Set<string>()

  async function relationships(owner: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(normal(owner))
    const list = entries.get(posix.join(dir, '_rels', `${base}.rels`))
    if (!list) return []
    return children((await draft.open(list)).root).flatMap(({ attributes }) => {
      const { Id: id = '', Type = '', Target = '', TargetMode } = attributes
      const target = entries.get(posix.resolve('/', dir, normal(Target)).slice(1))
      return target && TargetMode !== 'External' ? { id, type: posix.basename(Type), target } : []
    })
  }

  async function related(owner: Part, ...types: string[]): Promise<Part[]> {
    const all = await relationships(owner.name)
    const parts = new Set<Part>()
    for (const type of types) {
      for (const each of all) if (each.type === type) parts.add(await draft.open(each.target))
    }
    return [...parts]
  }

  const claim = (name: string): boolean => !claimed.has(name) && Boolean(claimed.add(name))
  return { ...draft, relationships, related, claim }
}
