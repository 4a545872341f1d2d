/** What the rate route does. A cold rating function loads all that this file imports, so it knows nothing of Hono. */
import { ResultWriter } from '../results/result-writer.ts';
import type { ModelCache } from '../storage/stored-models.ts';
import { parseRatingRequest } from './rating-request.ts';
import { checkReplySize, checkWorkload, REPLY_BYTES, replyTooLarge } from './sizes.ts';

export const RATING_ROUTE = '/v1/datasets/:dataset/rate';

const REVIEWS_AT_ONCE = 100;

/** From a request's JSON to its reply's. */
export async function answerRating(
  findModel: ModelCache['find'],
  dataset: string,
  request: string,
): Promise<Buffer<ArrayBuffer>> {
  const { reviews, version: pinned, ...options } = parseRatingRequest(request);
  const { version, model } = await findModel(dataset, pinned);
  if (model.tokensPerSecond) checkWorkload(reviews, model.tokensPerSecond);
  const reply = new ResultWriter(reviews.length);
  reply.text(`{"version":${version},"results":[`);
  let separator = '';
  for (let start = 0; start < reviews.length; start += REVIEWS_AT_ONCE) {
    for (const result of await model.rate(reviews.slice(start, start + REVIEWS_AT_ONCE), options)) {
      reply.text(separator);
      reply.result(result);
      separator = ',';
      // Evidence can repeat a text once for each facet, so a reply is given up as soon as it is too long.
      if (reply.length > REPLY_BYTES) throw replyTooLarge();
    }
  }
  reply.text(']}');
  checkReplySize(reply.bytes);
  return reply.bytes;
}
