import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { SCOPES } from '../../storage/key-record.ts';
import type { Keys } from '../keys.ts';
import { emptyReply, jsonBody, replies } from './route.ts';

const tags = ['Keys'];

const keyRequestSchema = z.strictObject({
  name: z.string().max(100).default('').describe('Who or what the key is for.'),
  scope: z
    .enum(SCOPES)
    .default('rate')
    .describe('A rate key can only rate. A read key can also see, and change nothing.'),
  dataset: z.string().optional().describe('The one dataset that the key reaches. By default it reaches all.'),
});
const keyInfoSchema = keyRequestSchema.extend({ id: z.string(), createdAt: z.string() });

export function addKeyRoutes(app: OpenAPIHono, keys: Keys): void {
  app.openapi(
    {
      method: 'get',
      path: '/v1/access',
      tags,
      summary: 'Say what the key that is sent may do',
      responses: replies(keyRequestSchema.omit({ name: true }), 'Its scope, and its dataset if it has one.'),
    },
    (c) => c.json(c.get('access'), 200),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/keys',
      tags,
      summary: 'Make a key',
      request: { body: jsonBody(keyRequestSchema) },
      responses: replies(keyInfoSchema.extend({ key: z.string() }), 'The key, which is never shown again.'),
    },
    async (c) => c.json(await keys.create(c.req.valid('json')), 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/keys',
      tags,
      summary: 'List the keys',
      responses: replies(z.object({ keys: z.array(keyInfoSchema) }), 'The oldest first.'),
    },
    async (c) => c.json({ keys: await keys.list() }, 200),
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/keys/{id}',
      tags,
      summary: 'Revoke a key',
      request: { params: z.object({ id: z.string().max(100) }) },
      responses: emptyReply('The key is refused everywhere within 5 seconds.'),
    },
    async (c) => {
      await keys.revoke(c.req.valid('param').id);
      return c.body(null, 204);
    },
  );
}
