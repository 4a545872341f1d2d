import { z } from '@hono/zod-openapi';
import {
  correct,
  correctionPageSchema,
  correctionRequestSchema,
  correctionSchema,
  drawSample,
  listCorrections,
  sampleSchema,
  undoCorrection,
} from '../../flow/corrections.ts';
import { cursor } from '../../insights/schemas/questions.ts';
import { type AddRoutes, countingNumber, emptyReply, inDataset, jsonBody, replies } from './route.ts';

const tags = ['Corrections'];

const pageSchema = z.object({
  limit: countingNumber.max(1000).default(50),
  cursor,
});

export const addCorrectionRoutes: AddRoutes = (app, services) => {
  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/corrections',
      tags,
      summary: "Set a review's rating, or say that a passage is not about a facet",
      request: { params: inDataset, body: jsonBody(correctionRequestSchema) },
      responses: replies(correctionSchema, 'It shows in figures at once, and starts no run.'),
    },
    async (c) => c.json(await correct(services, c.req.valid('param').dataset, c.req.valid('json')), 200),
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/corrections',
      tags,
      summary: 'List the corrections',
      request: { params: inDataset, query: pageSchema },
      responses: replies(correctionPageSchema, 'The latest first.'),
    },
    async (c) => c.json(await listCorrections(services, c.req.valid('param').dataset, c.req.valid('query')), 200),
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/datasets/{dataset}/corrections/{id}',
      tags,
      summary: 'Undo a correction',
      request: { params: inDataset.extend({ id: z.string().max(100) }) },
      responses: emptyReply('The figures are as they were. The model is so after the next run.'),
    },
    async (c) => {
      const { dataset, id } = c.req.valid('param');
      await undoCorrection(services, dataset, id);
      return c.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/insights/sample',
      tags,
      summary: 'Draw random reviews that mention a facet, to rate by hand',
      request: { params: inDataset, query: z.object({ facet: z.string() }) },
      responses: replies(sampleSchema, 'The next reviews. Send each rating as a correction with `sampled` set.'),
    },
    async (c) => c.json(await drawSample(services, c.req.valid('param').dataset, c.req.valid('query').facet), 200),
  );
};
