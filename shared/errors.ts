/** Every error's code, with the HTTP status of a request that meets it. */
export const ERROR_STATUSES = {
  // Requests
  'bad-request': 400,
  'bad-name': 400,
  'bad-cursor': 400,
  'too-many-corrections': 400,
  'too-many-files': 400,
  unauthorized: 401,
  forbidden: 403,
  'foreign-host': 403,
  'foreign-origin': 403,
  'bad-signature': 403,
  'unknown-batch': 404,
  'unknown-correction': 404,
  'unknown-dataset': 404,
  'unknown-facet': 404,
  'unknown-file': 404,
  'unknown-item': 404,
  'unknown-key': 404,
  'unknown-review': 404,
  'unknown-route': 404,
  'unknown-segment': 404,
  'unknown-run': 404,
  'unknown-version': 404,
  'batch-not-finished': 409,
  conflict: 409,
  'dataset-in-use': 409,
  'file-exists': 409,
  'not-ready': 409,
  'file-too-large': 413,
  'reply-too-large': 413,
  'request-too-large': 413,

  // Files, and the settings that say how to read them
  'ambiguous-facet': 400,
  'ambiguous-scale': 400,
  'ambiguous-sheet': 400,
  'ambiguous-text': 400,
  'bad-config': 400,
  'bad-encoder': 400,
  'bad-encoding': 400,
  'bad-lexicon': 400,
  'damaged-file': 400,
  'empty-file': 400,
  'malformed-file': 400,
  'missing-file': 400,
  'no-header': 400,
  'no-text': 400,
  'too-many-columns': 400,
  'unknown-format': 400,

  // Runs and batches
  'no-files': 400,
  'no-ratings': 400,
  'no-runtime': 400,
  'no-reviews': 400,
  'not-enough-memory': 400,
  'too-few-ratings': 400,
  'too-many-facets': 400,
  'too-many-reviews': 400,
  'download-failed': 502,
  'files-changed': 409,
  aborted: 500,
  interrupted: 500,
  'out-of-memory': 500,
  'step-failed': 500,
  'timed-out': 500,

  // Questions about rated reviews
  'no-dates': 400,
  'empty-store': 409,
  'store-too-large': 413,

  // What is stored, and the server
  'damaged-data': 500,
  'damaged-model': 500,
  internal: 500,
  'newer-data': 500,
  'newer-format': 500,
  'unreadable-model': 500,
  'disk-full': 507,

  // The command line and the client
  'bad-output': 400,
  'no-account': 400,
  usage: 400,
  'data-in-use': 409,
  'port-in-use': 409,
  aws: 502,
  unreachable: 502,
  stalled: 504,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

/** A fault that the user can mend. The CLI and the API show its message as it is, with no stack trace. */
export class FacetrateError extends Error {
  override readonly name = 'FacetrateError';
  /** A stable name for programs. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** It is told by its name, which survives a thread and the table's client. No file or request is at fault. */
export class DiskFull extends Error {
  override readonly name = 'DiskFull';
  override readonly message = 'The disk that holds the data folder is full. Free some space, and try again.';
}
