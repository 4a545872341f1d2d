import { z } from '@hono/zod-openapi';
import {
  filePreviewSchema,
  getSettings,
  previewSettings,
  saveSettings,
  storedSettingsSchema,
} from '../../flow/settings.ts';
import { type AddRoutes, inDataset, jsonBody, replies } from './route.ts';

const tags = ['Settings'];
const { settings } = storedSettingsSchema.shape;
/** It is sent on to S3 in a header. */
const revision = z
  .string()
  .regex(/^[!-~]{1,200}$/)
  .optional()
  .describe('That of the settings that were read. Leave it out if they had none.');

export const addSettingsRoutes: AddRoutes = (app, services) => {
  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/settings',
      tags,
      summary: "Get a dataset's facetrate.json",
      request: { params: inDataset },
      responses: replies(storedSettingsSchema, 'The settings as they were written, without defaults.'),
    },
    async (c) => c.json(await getSettings(services, c.req.valid('param').dataset), 200),
  );

  app.openapi(
    {
      method: 'put',
      path: '/v1/datasets/{dataset}/settings',
      tags,
      summary: 'Replace facetrate.json, unless it has changed since it was read. This starts a run',
      request: { params: inDataset, body: jsonBody(z.strictObject({ settings, revision })) },
      responses: replies(storedSettingsSchema, 'The settings, with their new revision.'),
    },
    async (c) => c.json(await saveSettings(services, c.req.valid('param').dataset, c.req.valid('json')), 200),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/settings/preview',
      tags,
      summary: 'See how settings would read the start of a file, and change nothing',
      request: {
        params: inDataset,
        body: jsonBody(
          z.strictObject({ settings, file: z.string().optional().describe('The latest upload by default.') }),
        ),
      },
      responses: replies(filePreviewSchema, "The file's columns, each with its role and first cells."),
    },
    async (c) => c.json(await previewSettings(services, c.req.valid('param').dataset, c.req.valid('json')), 200),
  );
};
