import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ERROR_STATUSES, FacetrateError } from '../errors.ts';

const INTERNAL = {
  code: 'internal',
  message: 'The server failed. Try again; if it fails again, its log has the cause.',
} as const;

const faultOf = ({ name, message }: Error): Pick<FacetrateError, 'code' | 'message'> =>
  name === 'DiskFull' ? { code: 'disk-full', message } : INTERNAL;

export interface ErrorReply {
  status: ContentfulStatusCode;
  headers: Record<string, string>;
  /** JSON. */
  body: string;
}

/** The one place where an error becomes a reply. */
export function failureOf(error: Error): ErrorReply {
  const { code, message } = error instanceof FacetrateError ? error : faultOf(error);
  const status = ERROR_STATUSES[code];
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
