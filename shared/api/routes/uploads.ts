import { z } from '@hono/zod-openapi';
import { listOldFiles, oldFileSchema, restoreFile } from '../../flow/restore.ts';
import { deleteUpload, prepareUpload } from '../../flow/uploads.ts';
import { type AddRoutes, emptyReply, inDataset, jsonBody, replies } from './route.ts';

const uploadRequestSchema = z.strictObject({
  name: z.string().describe("The file's name in the dataset's folder."),
  size: z.int().min(0).optional(),
  sha256: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .optional()
    .describe('With this, a file that is there already with the same content is no conflict.'),
  overwrite: z.boolean().optional().describe('Whether to replace a file of the same name.'),
});

const restoreRequestSchema = uploadRequestSchema.pick({ name: true }).extend({
  id: z.string().max(1024).optional().describe('Which old copy. The latest by default.'),
});

const uploadReplySchema = z.object({
  upload: z
    .object({ url: z.string(), headers: z.record(z.string(), z.string()) })
    .optional()
    .describe('PUT the file to this URL within an hour, with these headers and no key. Absent if there is no need.'),
});

export type UploadReply = z.infer<typeof uploadReplySchema>;

const AREAS = [
  { area: 'uploads', tag: 'Datasets', summary: 'Upload rated reviews or a config, which starts a run' },
  { area: 'batches', tag: 'Batches', summary: 'Upload reviews to rate, which starts a batch' },
] as const;

export const addUploadRoutes: AddRoutes = (app, services) => {
  for (const { area, tag, summary } of AREAS) {
    app.openapi(
      {
        method: 'post',
        path: `/v1/datasets/{dataset}/${area}`,
        tags: [tag],
        summary,
        request: { params: inDataset, body: jsonBody(uploadRequestSchema) },
        responses: replies(uploadReplySchema, 'Where to send the file.'),
      },
      async (c) => {
        const upload = await prepareUpload(services, { ...c.req.valid('json'), ...c.req.valid('param'), area });
        return c.json({ upload: upload && { ...upload, url: new URL(upload.url, c.req.url).href } }, 200);
      },
    );
  }

  app.openapi(
    {
      method: 'delete',
      path: '/v1/datasets/{dataset}/uploads',
      tags: ['Datasets'],
      summary: 'Remove an uploaded file, which starts a run without it',
      request: { params: inDataset, query: uploadRequestSchema.pick({ name: true }) },
      responses: emptyReply('The file is removed.'),
    },
    async (c) => {
      await deleteUpload(services, c.req.valid('param').dataset, c.req.valid('query').name);
      return c.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/datasets/{dataset}/old-files',
      tags: ['Datasets'],
      summary: 'List the uploads that were replaced or deleted, and can still be restored',
      request: { params: inDataset },
      responses: replies(z.object({ files: z.array(oldFileSchema) }), "By name, and each file's latest copy first."),
    },
    async (c) => c.json({ files: await listOldFiles(services, c.req.valid('param').dataset) }, 200),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/datasets/{dataset}/restore',
      tags: ['Datasets'],
      summary: 'Bring back an upload that was replaced or deleted, which starts a run',
      request: { params: inDataset, body: jsonBody(restoreRequestSchema) },
      responses: replies(z.object({ restored: oldFileSchema }), 'What it replaced can be restored in turn.'),
    },
    async (c) => {
      const { name, id } = c.req.valid('json');
      return c.json({ restored: await restoreFile(services, c.req.valid('param').dataset, name, id) }, 200);
    },
  );
};
