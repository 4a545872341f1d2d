import { type OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import manifest from '../../../package.json' with { type: 'json' };
import { resultSchema } from '../../model/result.ts';
import { SCOPES } from '../../storage/key-record.ts';
import { scopeFor } from '../access.ts';
import { ratingRequestSchema } from '../rating-request.ts';
import { failureSchema, inDataset, jsonBody, replies } from './route.ts';

const ratingReplySchema = z.object({ version: z.int(), results: z.array(resultSchema) });
export type RatingReply = z.infer<typeof ratingReplySchema>;

/** The rating function serves this route without the OpenAPI library, so it is described here. */
function describeRating(): RouteConfig {
  const { $schema: _dialect, ...request } = z.toJSONSchema(ratingRequestSchema);
  return {
    method: 'post',
    path: '/v1/datasets/{dataset}/rate',
    tags: ['Rating'],
    summary: 'Rate reviews on every facet',
    request: { params: inDataset, body: jsonBody(request as object) },
    responses: replies(ratingReplySchema, 'One result for each review, in order.'),
  };
}

export function addOpenApiDocument(app: OpenAPIHono): void {
  const { openAPIRegistry: registry } = app;
  registry.registerPath(describeRating());
  for (const definition of registry.definitions) {
    if (definition.type !== 'route') continue;
    const { route } = definition;
    route.security = SCOPES.slice(SCOPES.indexOf(scopeFor(route.method, route.path))).map((scope) => ({
      key: [scope],
    }));
  }
  registry.registerComponent('securitySchemes', 'key', { type: 'http', scheme: 'bearer' });
  registry.registerComponent('responses', 'Failure', {
    description: 'Why the request failed.',
    content: { 'application/json': { schema: z.toJSONSchema(failureSchema) as object } },
  });
  app.get('/openapi.json', (c) =>
    c.json(
      app.getOpenAPI31Document({
        openapi: '3.1.0',
        info: { title: 'facetrate', description: manifest.description, version: manifest.version },
      }),
    ),
  );
}
