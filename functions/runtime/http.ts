/** The HTTP app. The API's routes decide which function serves which part of it. */
import { fileURLToPath } from 'node:url';
import { type APIGatewayProxyResult, handle, type LambdaEvent } from 'hono/aws-lambda';
import { createApp } from '../../shared/api/app.ts';
import { OpenStores } from '../../shared/flow/store/open-stores.ts';
import { createModelCache } from '../../shared/storage/stored-models.ts';
import { encoders } from './encoders.ts';
import { logRequest } from './log.ts';
import { segmentsOf } from './path.ts';
import { createServices, machineFromSettings } from './services.ts';
import { setting, storage } from './storage.ts';

export type Request = Extract<LambdaEvent, { rawPath: string }>;

const stores = new OpenStores(storage.store, Number(setting('AWS_LAMBDA_FUNCTION_MEMORY_SIZE')) * 1024 ** 2);
export const services = { ...createServices(machineFromSettings), stores };

const answer = handle(
  createApp({
    services,
    findModel: createModelCache({ ...services, encoders }).find,
    log: logRequest,
    consoleDirectory: fileURLToPath(new URL('console', import.meta.url)),
    bucketOrigin: process.env.BUCKET_ORIGIN,
  }),
);

/** Hono pastes the path into a URL, where a "#" or a last space would leave another dataset's name. */
export const answerRequest = (event: Request): Promise<APIGatewayProxyResult> =>
  answer({ ...event, rawPath: segmentsOf(event.rawPath).map(encodeURIComponent).join('/') });
