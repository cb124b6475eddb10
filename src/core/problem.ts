export type ProblemCode =
  | 'missing-file'
  | 'unreadable'
  | 'unsupported'
  | 'empty'
  | 'damaged'
  | 'encrypted'
  | 'password-needed'
  | 'misnamed'
  | 'old-format'
  | 'too-large'
  | 'no-text'
  | 'conflict'
  | 'exists'
  | 'unwritable'
  | 'missing-model'
  | 'bad-model'
  | 'unsupported-model'
  | 'shipped-model'
  | 'model-busy'
  | 'offline'
  | 'not-on-hub'
  | 'hub-refused'
  | 'hub-busy'
  | 'checksum'
  | 'disk-full'
  | 'device'

/**
 * A failure that the user can act on. The message is one line with the cause and the remedy; the
 * code lets the window say the same in its own language. Any other error is a bug.
 */
export class Problem extends Error {
  override readonly name = 'Problem'
  readonly code: ProblemCode

  constructor(code: ProblemCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}
