import { z } from '@hono/zod-openapi';
import {
  createDataset,
  datasetSchema,
  datasetSummarySchema,
  deleteDataset,
  getDataset,
  listDatasets,
} from '../../flow/datasets.ts';
import { getSuggestions } from '../../flow/suggestions.ts';
import { suggestionsSchema } from '../../subjects/subject.ts';
import { type AddRoutes, emptyReply, inDataset, jsonBody, replies } from './route.ts';

const tags = ['Datasets'];

export const addDatasetRoutes: AddRoutes = (app, services) => {
  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets',
      tags,
      summary: 'List the datasets',
      responses: replies(z.object({ datasets: z.array(datasetSummarySchema) }), 'In order of name.'),
    },
    async (c) => {
      const { dataset } = c.get('access');
      return c.json({ datasets: (await listDatasets(services)).filter(({ name }) => name === (dataset ?? name)) }, 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets',
      tags,
      summary: 'Start an empty dataset, unless its name is taken',
      request: { body: jsonBody(z.strictObject({ name: z.string() })) },
      responses: emptyReply('The name is yours. A first upload starts a dataset too, but cannot tell you that.'),
    },
    async (c) => {
      await createDataset(services, c.req.valid('json').name);
      return c.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}',
      tags,
      summary: "Get a dataset's files, live version and latest run",
      request: { params: inDataset },
      responses: replies(datasetSchema, 'The dataset.'),
    },
    async (c) => c.json(await getDataset(services, c.req.valid('param').dataset), 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/facets',
      tags,
      summary: "Get the facets that a dataset's reviews suggest",
      request: { params: inDataset },
      responses: replies(suggestionsSchema, 'What the reviews spoke of when a run last read them.'),
    },
    async (c) => c.json(await getSuggestions(services, c.req.valid('param').dataset), 200),
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/datasets/{dataset}',
      tags,
      summary: 'Delete a dataset for good, with its uploads, versions, batches, corrections and keys',
      request: { params: inDataset },
      responses: emptyReply('The dataset is gone.'),
    },
    async (c) => {
      const { dataset } = c.req.valid('param');
      await deleteDataset(services, dataset, () => c.get('keys').revokeThoseOf(dataset));
      return c.body(null, 204);
    },
  );
};
