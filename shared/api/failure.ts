import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { FacetrateError } from '../errors.ts';

/** The first pattern that an error's code matches gives its status. Any other code is the request's fault: 400. */
const STATUSES: [RegExp, ContentfulStatusCode][] = [
  [/^unauthorized$/, 401],
  [/^forbidden$/, 403],
  [/^unknown-/, 404],
  [/^(not-ready|file-exists|conflict|batch-not-finished|.*-in-use)$/, 409],
  [/-too-large$/, 413],
  [/^(damaged|newer|internal)/, 500],
];

const INTERNAL = {
  code: 'internal',
  message: 'The server failed. Try again; if it fails again, its log has the cause.',
};

export interface ErrorReply {
  status: ContentfulStatusCode;
  headers: Record<string, string>;
  /** JSON. */
  body: string;
}

/** The one place where an error becomes a reply. */
export function failureOf(error: Error): ErrorReply {
  const { code, message } = error instanceof FacetrateError ? error : INTERNAL;
  const status = STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 400;
  const headers: ErrorReply['headers'] = status === 401 ? { 'WWW-Authenticate': 'Bearer' } : {};
  return { status, headers, body: JSON.stringify({ error: { code, message } }) };
}

export const badRequest = (message: string): FacetrateError => new FacetrateError('bad-request', message);

/** The first thing that a schema found wrong with a request, and where: `reviews[3].text: ...`. */
export function invalidRequest(issues: readonly { path: PropertyKey[]; message: string }[]): FacetrateError {
  const [{ path, message }] = issues;
  const place = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  // A message may quote the request's own keys, which can be of any length.
  return badRequest(`${place.slice(1) || 'The body'}: ${message}`.slice(0, 500));
}
