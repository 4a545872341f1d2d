/** What the routes' descriptions share. */
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Services } from '../../flow/services.ts';
import type { AskingContext } from '../../flow/store/asking.ts';

export type AddRoutes = (app: OpenAPIHono, services: Services & AskingContext) => void;

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

const json = <Schema>(schema: Schema, description: string): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const jsonBody = <Schema>(schema: Schema): Json<Schema> & { required: true } => ({
  ...json(schema, 'JSON.'),
  required: true,
});

export const failureSchema = z.object({
  error: z.object({
    code: z.string().describe('A stable name for programs, such as `unknown-dataset`.'),
    message: z.string().describe('The cause and the mend, for people.'),
  }),
});

const failure = { $ref: '#/components/responses/Failure' };

export const replies = <Schema>(
  schema: Schema,
  description: string,
): { 200: Json<Schema>; default: typeof failure } => ({ 200: json(schema, description), default: failure });

export const emptyReply = (description: string): { 204: { description: string }; default: typeof failure } => ({
  204: { description },
  default: failure,
});

export const inDataset = z.object({ dataset: z.string() });

/** A run's or a version's number, or a page's size, in a path or a query. */
export const countingNumber = z.coerce.number().int().min(1);
