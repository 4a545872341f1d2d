/**
 * The rate route alone, so that a cold start loads nothing else. It answers the event itself, since the first use of
 * a web Request or Response, as in Hono's adapter, makes Node load all of its fetch library.
 */
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { failureOf } from '../shared/api/failure.ts';
import { checkReach, Keys } from '../shared/api/keys.ts';
import { answerRating, RATING_ROUTE } from '../shared/api/rating.ts';
import { logEntry } from '../shared/api/request-log.ts';
import { requestTooLarge } from '../shared/api/sizes.ts';
import { LIMITS } from '../shared/limits.ts';
import { createModelCache } from '../shared/storage/stored-models.ts';
import { encoders } from './runtime/encoders.ts';
import { logRequest } from './runtime/log.ts';
import { segmentsOf } from './runtime/path.ts';
import { storage } from './runtime/storage.ts';

const keys = new Keys(storage.registry);
const models = createModelCache({ ...storage, encoders });

async function answer({ rawPath, headers, body = '', isBase64Encoded }: APIGatewayProxyEventV2): Promise<string> {
  const dataset = segmentsOf(rawPath).at(-2) ?? '';
  checkReach(await keys.accessOf(headers.authorization), dataset);
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  if (bytes.length > LIMITS.requestBytes) throw requestTooLarge();
  return (await answerRating(models.find, dataset, new TextDecoder().decode(bytes))).toString();
}

export async function handler(event: APIGatewayProxyEventV2): Promise<APIGatewayProxyStructuredResultV2> {
  const start = performance.now();
  const { status, headers, body, error } = await answer(event).then(
    (body) => ({ status: 200, headers: {}, body, error: undefined }),
    (error: Error) => ({ ...failureOf(error), error }),
  );
  logRequest(logEntry({ method: 'POST', route: RATING_ROUTE, status }, start, error));
  return { statusCode: status, headers: { ...headers, 'Content-Type': 'application/json' }, body };
}
