import { DiskFull, FacetrateError } from '../errors.ts';

/** Holds nothing that the caller wrote: no name, review or key. */
export interface RequestLogEntry {
  method: string;
  /** The route's pattern: `/v1/datasets/:dataset/rate`. */
  route: string;
  status: number;
  ms: number;
  /** Present if the fault is the server's. */
  error?: string;
}

/** Any message may quote a review, as JSON.parse's do, but for those of the system, of AWS and of stored data. */
function describeFault(error: Error): string {
  const isSafe =
    error instanceof FacetrateError || error instanceof DiskFull || 'syscall' in error || '$metadata' in error;
  const heading = error.stack?.indexOf(error.message) ?? -1;
  const frames = heading < 0 ? [] : (error.stack?.slice(heading + error.message.length).match(/\n +at .*/g) ?? []);
  return `${error.name}${isSafe ? `: ${error.message}` : ''}${frames.join('')}`;
}

/** The error as it may be thrown to whatever logs it. */
export function withoutReviews(error: Error): Error {
  const fault = describeFault(error);
  return Object.assign(new Error(fault), { name: error.name, stack: fault });
}

/** `start` is from `performance.now()`. */
export function logEntry(
  request: Pick<RequestLogEntry, 'method' | 'route' | 'status'>,
  start: number,
  error: Error | undefined,
): RequestLogEntry {
  const ms = Math.round(performance.now() - start);
  return { ...request, ms, error: request.status >= 500 ? error && describeFault(error) : undefined };
}
