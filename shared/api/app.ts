import { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { FacetrateError } from '../errors.ts';
import type { Services } from '../flow/services.ts';
import type { AskingContext } from '../flow/store/asking.ts';
import { LIMITS } from '../limits.ts';
import { checkDatasetName } from '../storage/layout.ts';
import type { ModelCache } from '../storage/stored-models.ts';
import { demandKey } from './access.ts';
import { badRequest, failureOf, invalidRequest } from './failure.ts';
import { Keys } from './keys.ts';
import { answerRating, RATING_ROUTE } from './rating.ts';
import { logEntry, type RequestLogEntry } from './request-log.ts';
import { addBatchRoutes } from './routes/batches.ts';
import { addConsole, type ConsoleOptions } from './routes/console.ts';
import { addCorrectionRoutes } from './routes/corrections.ts';
import { addDatasetRoutes } from './routes/datasets.ts';
import { addInsightRoutes } from './routes/insights.ts';
import { addKeyRoutes } from './routes/keys.ts';
import { addOpenApiDocument } from './routes/openapi.ts';
import { addRunRoutes } from './routes/runs.ts';
import { addSettingsRoutes } from './routes/settings.ts';
import { addUploadRoutes } from './routes/uploads.ts';
import { addVersionRoutes } from './routes/versions.ts';
import { checkReplySize, requestTooLarge } from './sizes.ts';

export interface AppOptions extends ConsoleOptions {
  services: Services & AskingContext;
  findModel: ModelCache['find'];
  log(entry: RequestLogEntry): void;
  /** Asks for no key. For local mode on loopback, and nowhere else. */
  open?: boolean;
}

// Node's adapter writes a reply's length into the headers that it is given, so no two replies may share them.
const jsonType = (): Record<string, string> => ({ 'Content-Type': 'application/json' });

const limitRequestSize = bodyLimit({ maxSize: LIMITS.requestBytes, onError: () => Promise.reject(requestTooLarge()) });

export function respondToError(error: Error, c: Context): Response {
  // Hono raises its own errors only over a body that it cannot parse.
  const unparsed = `${error.message}. Send a JSON body, with "Content-Type: application/json".`;
  const { status, headers, body } = failureOf(error instanceof HTTPException ? badRequest(unparsed) : error);
  return c.body(body, status, { ...headers, ...jsonType() });
}

/** Every route, the OpenAPI document and the console. */
export function createApp({ services, findModel, log, open, ...consoleOptions }: AppOptions): OpenAPIHono {
  const keys = new Keys(services.registry);
  const app = new OpenAPIHono({
    defaultHook: (result): void => {
      if (!result.success) throw invalidRequest(result.error.issues);
    },
  });

  app.use(async (c, next) => {
    const start = performance.now();
    await next();
    log(logEntry({ method: c.req.method, route: c.req.routePath, status: c.res.status }, start, c.error));
  });
  app.post(RATING_ROUTE, demandKey(keys, open), limitRequestSize, async (c) =>
    c.body(await answerRating(findModel, c.req.param('dataset'), await c.req.text()), 200, jsonType()),
  );

  app.use('/v1/*', demandKey(keys, open), limitRequestSize, async (c, next) => {
    await next();
    checkReplySize(Buffer.from(await c.res.clone().arrayBuffer()));
    c.header('Cache-Control', 'no-store');
  });
  app.use('/v1/datasets/:dataset/*', (c, next) => {
    checkDatasetName(c.req.param('dataset'));
    return next();
  });
  for (const add of [
    addDatasetRoutes,
    addUploadRoutes,
    addSettingsRoutes,
    addRunRoutes,
    addVersionRoutes,
    addBatchRoutes,
    addInsightRoutes,
    addCorrectionRoutes,
  ]) {
    add(app, services);
  }
  addKeyRoutes(app, keys);
  addOpenApiDocument(app);
  addConsole(app, consoleOptions);

  app.onError(respondToError);
  app.notFound((c) =>
    respondToError(new FacetrateError('unknown-route', 'No route has that method and path. See /openapi.json.'), c),
  );
  return app;
}
