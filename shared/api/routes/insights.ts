import { z } from '@hono/zod-openapi';
import { askStore } from '../../flow/store/asking.ts';
import { addTrainingFiles, getStoreStatus, requestRerating, storeStatusSchema } from '../../flow/store/management.ts';
import { QUESTIONS, type Question } from '../../insights/schemas/questions.ts';
import { type AddRoutes, inDataset, replies } from './route.ts';

const tags = ['Insights'];
const version = z.int().describe('The one model version that rated the reviews.');

export const addInsightRoutes: AddRoutes = (app, services) => {
  for (const [question, { about, query, answer }] of Object.entries(QUESTIONS)) {
    app.openapi(
      {
        method: 'get',
        path: `/v1/datasets/{dataset}/insights/${question}`,
        tags,
        summary: about,
        request: { params: inDataset, query: query as z.ZodObject },
        responses: replies((answer as z.ZodObject).extend({ version }), "From the dataset's store."),
      },
      async (c) =>
        c.json(await askStore(services, c.req.valid('param').dataset, question as Question, c.req.valid('query')), 200),
    );
  }

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/store',
      tags,
      summary: "Get the store's version and size",
      request: { params: inDataset },
      responses: replies(storeStatusSchema, 'The store.'),
    },
    async (c) => c.json(await getStoreStatus(services, c.req.valid('param').dataset), 200),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/store/rerate',
      tags,
      summary: 'Rate the store again with the live version',
      request: { params: inDataset },
      responses: replies(storeStatusSchema, 'The store. Its old figures serve until `rerating` has gone.'),
    },
    async (c) => {
      const { dataset } = c.req.valid('param');
      await requestRerating(services, dataset);
      return c.json(await getStoreStatus(services, dataset), 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/store/training-files',
      tags,
      summary: "Add the training files' reviews to the store",
      request: { params: inDataset },
      responses: replies(z.object({ batches: z.array(z.string()) }), 'The id of the batch for each file.'),
    },
    async (c) => c.json({ batches: await addTrainingFiles(services, c.req.valid('param').dataset) }, 200),
  );
};
