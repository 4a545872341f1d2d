import { z } from '@hono/zod-openapi';
import { deleteBatch } from '../../flow/batch/deletion.ts';
import { batchSchema, getBatch, listBatches, resultKey } from '../../flow/batch/queries.ts';
import { getRanking, getScorecard } from '../../flow/batch/scorecards.ts';
import { QUESTIONS } from '../../insights/schemas/questions.ts';
import { rankingPageSchema, scorecardSchema } from '../../insights/schemas/scorecard.ts';
import { type AddRoutes, countingNumber, emptyReply, inDataset, replies } from './route.ts';

const tags = ['Batches'];
const inBatch = inDataset.extend({ batch: z.string() });

const pageSchema = z.object({
  limit: countingNumber.max(200).default(50),
  before: z.string().optional().describe('For the next page: the id of the last batch of this one.'),
});

const rankingQuerySchema = z.object({
  ...QUESTIONS.ranking.query.pick({ order: true, search: true, minReviews: true, cursor: true }).shape,
  facet: z.string(),
  limit: countingNumber.max(1000).default(50),
});

export const addBatchRoutes: AddRoutes = (app, services) => {
  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/batches',
      tags,
      summary: 'List the batches',
      request: { params: inDataset, query: pageSchema },
      responses: replies(z.object({ batches: z.array(batchSchema) }), 'The latest first.'),
    },
    async (c) =>
      c.json({ batches: await listBatches(services, c.req.valid('param').dataset, c.req.valid('query')) }, 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/batches/{batch}',
      tags,
      summary: "Get a batch's status and progress",
      request: { params: inBatch },
      responses: replies(batchSchema, 'The batch.'),
    },
    async (c) => {
      const { dataset, batch } = c.req.valid('param');
      return c.json(await getBatch(services, dataset, batch), 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/datasets/{dataset}/batches/{batch}',
      tags,
      summary: 'Delete a batch, its file and result, and the reviews that only it supplied with their corrections',
      request: { params: inBatch },
      responses: emptyReply('The batch is deleted.'),
    },
    async (c) => {
      const { dataset, batch } = c.req.valid('param');
      await deleteBatch(services, dataset, batch);
      return c.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/batches/{batch}/result',
      tags,
      summary: 'Get a link to the rated file',
      request: { params: inBatch },
      responses: replies(z.object({ url: z.string() }), 'The link works for an hour, with no key.'),
    },
    async (c) => {
      const { dataset, batch } = c.req.valid('param');
      const key = await resultKey(services, dataset, batch);
      const url = await services.store.presignDownload(key, key.slice(key.lastIndexOf('/') + 1));
      return c.json({ url: new URL(url, c.req.url).href }, 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/batches/{batch}/ranking',
      tags,
      summary: "Rank a batch's items on one facet",
      request: { params: inBatch, query: rankingQuerySchema },
      responses: replies(rankingPageSchema, 'One page.'),
    },
    async (c) => {
      const { dataset, batch } = c.req.valid('param');
      const { facet, ...page } = c.req.valid('query');
      return c.json(await getRanking(services, dataset, batch, facet, page), 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/batches/{batch}/scorecard',
      tags,
      summary: "Get one item's scorecard",
      request: { params: inBatch, query: z.object({ item: z.string() }) },
      responses: replies(scorecardSchema, 'The scorecard.'),
    },
    async (c) => {
      const { dataset, batch } = c.req.valid('param');
      return c.json(await getScorecard(services, dataset, batch, c.req.valid('query').item), 200);
    },
  );
};
