/** What keeps every request and reply within what Lambda can carry. */
import { estimateTokens } from '../encoder/workload.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';

/** Lambda's 6 MiB, less ample room for the status and headers. */
export const REPLY_BYTES = 6_000_000;

export const requestTooLarge = (): FacetrateError =>
  new FacetrateError(
    'request-too-large',
    `A request holds at most ${LIMITS.requestBytes / 1e6} MB. Split it, or upload a batch.`,
  );

/** The part of API Gateway's 30 seconds that encoding may take. Loading the encoder may take much of the rest. */
const ENCODING_SECONDS = 15;

/** Refuses what a model with an encoder might not rate in time. */
export function checkWorkload(reviews: { text: string }[], tokensPerSecond: number): void {
  const tokens = reviews.reduce((total, { text }) => total + estimateTokens(text), 0);
  const most = ENCODING_SECONDS * tokensPerSecond;
  if (tokens <= most) return;
  const cause = `These reviews have about ${formatCount(tokens)} tokens, and this model's encoder reads ${formatCount(most)} in a request.`;
  throw new FacetrateError('request-too-large', `${cause} Send fewer at a time, or upload them as a batch.`);
}

export const replyTooLarge = (): FacetrateError =>
  new FacetrateError(
    'reply-too-large',
    `The reply would be over ${REPLY_BYTES / 1e6} MB. Ask for fewer results or less evidence at a time.`,
  );

/** Lambda carries a body as a string inside JSON, where each quote and backslash is escaped once more. */
export function checkReplySize(body: Buffer): void {
  // No byte of JSON text becomes more than two there, so most replies need no counting.
  if (body.length * 2 > REPLY_BYTES && Buffer.byteLength(JSON.stringify(body.toString())) > REPLY_BYTES)
    throw replyTooLarge();
}
