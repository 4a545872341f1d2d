import { z } from '@hono/zod-openapi';
import { comparisonSchema } from '../../evaluation/comparison.ts';
import {
  compareVersions,
  getVersion,
  listVersions,
  promote,
  prune,
  rollBack,
  versionDetailSchema,
  versionSchema,
} from '../../flow/versions.ts';
import { type AddRoutes, countingNumber, inDataset, jsonBody, replies } from './route.ts';

const tags = ['Versions'];
const inVersion = inDataset.extend({ version: countingNumber });
const liveReplies = replies(z.object({ liveVersion: z.int() }), 'It serves every request within 5 seconds.');

export const addVersionRoutes: AddRoutes = (app, services) => {
  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/versions',
      tags,
      summary: 'List the versions',
      request: { params: inDataset },
      responses: replies(z.object({ versions: z.array(versionSchema) }), 'The latest first.'),
    },
    async (c) => c.json({ versions: await listVersions(services, c.req.valid('param').dataset) }, 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/versions/{version}',
      tags,
      summary: 'Get a version with its report',
      request: { params: inVersion },
      responses: replies(versionDetailSchema, 'The version.'),
    },
    async (c) => {
      const { dataset, version } = c.req.valid('param');
      return c.json(await getVersion(services, dataset, version), 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/versions/{version}/comparison',
      tags,
      summary: 'Compare a version with another, on the reviews that both saw',
      request: { params: inVersion, query: z.object({ base: countingNumber.describe('The other version.') }) },
      responses: replies(comparisonSchema, "Both versions' errors. The one in the path is the candidate."),
    },
    async (c) => {
      const { dataset, version } = c.req.valid('param');
      return c.json(await compareVersions(services, dataset, c.req.valid('query').base, version), 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/versions/{version}/promote',
      tags,
      summary: 'Make a version live',
      request: { params: inVersion },
      responses: liveReplies,
    },
    async (c) => {
      const { dataset, version } = c.req.valid('param');
      await promote(services, dataset, version);
      return c.json({ liveVersion: version }, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/rollback',
      tags,
      summary: 'Go back to the version that was live before',
      request: {
        params: inDataset,
        query: z.object({
          from: countingNumber
            .optional()
            .describe('Roll back only if this version is live, so that a repeat does nothing.'),
        }),
      },
      responses: liveReplies,
    },
    async (c) =>
      c.json({ liveVersion: await rollBack(services, c.req.valid('param').dataset, c.req.valid('query').from) }, 200),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/prune',
      tags,
      summary: 'Remove old versions, but never the live one or one that a batch is using',
      request: {
        params: inDataset,
        body: jsonBody(z.strictObject({ keep: z.int().min(0).describe('How many of the latest versions to keep.') })),
      },
      responses: replies(z.object({ removed: z.array(z.int()) }), 'The versions that were removed.'),
    },
    async (c) =>
      c.json({ removed: await prune(services, c.req.valid('param').dataset, c.req.valid('json').keep) }, 200),
  );
};
