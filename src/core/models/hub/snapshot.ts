import { json } from 'node:stream/consumers'
import { z } from 'zod'
import { Problem } from '../../problem.ts'
import { checkFileName } from '../model-problems.ts'
import { hubBytes, type HubOptions, persevere } from './hub-request.ts'

export interface HubFile {
  readonly name: string
  readonly bytes: number
  /** SHA-256 for a large file, and Git's SHA-1 of the blob for a small one. */
  readonly checksum: string
}

/** A repository at one commit, so that an upload during the download cannot mix two versions. */
export interface Snapshot {
  readonly repository: string
  readonly commit: string
}

const revision = z.object({
  sha: z.hash('sha1'),
  cardData: z.object({ license: z.union([z.string(), z.array(z.string())]).nullish() }).nullish(),
})
const tree = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    size: z.int().nonnegative(),
    oid: z.hash('sha1'),
    lfs: z.object({ oid: z.hash('sha256') }).optional(),
  }),
)

export const isRepository = (name: string): boolean => /^\w[\w.-]*\/\w[\w.-]*$/.test(name)

export function filePath({ repository, commit }: Snapshot, name: string): string {
  return `${repository}/resolve/${commit}/${encodeURIComponent(name)}`
}

export async function hubJson<T>(
  path: string,
  subject: string,
  schema: z.ZodType<T>,
  options: HubOptions,
): Promise<T> {
  try {
    return schema.parse(await persevere(() => json(hubBytes(path, subject, options)), options))
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof z.ZodError)) throw cause
    const message = `The answer about ${subject} is not a model hub's. The network may want you to sign in, or HF_ENDPOINT may be wrong.`
    throw new Problem('offline', message, { cause })
  }
}

/** The main branch as it is now, with the files at its top level. */
export async function resolveSnapshot(
  repository: string,
  options: HubOptions,
): Promise<Snapshot & { licence?: string; files: HubFile[] }> {
  const api = `api/models/${repository}`
  const { sha, cardData } = await hubJson(`${api}/revision/main`, repository, revision, options)
  const entries = await hubJson(`${api}/tree/${sha}`, repository, tree, options)
  const files = entries
    .filter(({ type }) => type === 'file')
    .map(({ path, size, oid, lfs }) => ({
      name: checkFileName(path),
      bytes: size,
      checksum: lfs?.oid ?? oid,
    }))
  const licence = [cardData?.license ?? []]
    .flat()
    .join(', ')
    .replace(/\p{Cc}/gu, '')
  return { repository, commit: sha, licence: licence || undefined, files }
}
