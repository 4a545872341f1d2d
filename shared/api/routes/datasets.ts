import { z } from '@hono/zod-openapi';
import { datasetSchema, datasetSummarySchema, deleteDataset, getDataset, listDatasets } from '../../flow/datasets.ts';
import { getSuggestions } from '../../flow/suggestions.ts';
import { suggestionsSchema } from '../../subjects/subject.ts';
import { type AddRoutes, emptyReply, inDataset, replies } from './route.ts';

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
    async (c) => c.json({ datasets: await listDatasets(services) }, 200),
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
      summary: 'Delete a dataset for good, with its uploads, versions, batches and scorecards',
      request: { params: inDataset },
      responses: emptyReply('The dataset is gone.'),
    },
    async (c) => {
      await deleteDataset(services, c.req.valid('param').dataset);
      return c.body(null, 204);
    },
  );
};
