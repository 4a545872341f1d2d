import * as z from 'zod/mini';
import type { Collection } from './registry.ts';

/** Each may do all that those before it may. */
export const SCOPES = ['rate', 'read', 'admin'] as const;

const keyRecordSchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(SCOPES),
  /** The one dataset that it reaches. Without this it reaches all. */
  dataset: z.optional(z.string()),
  hash: z.string(),
  createdAt: z.string(),
});

export type KeyRecord = z.infer<typeof keyRecordSchema>;

export const KEYS: Collection<KeyRecord> = { partition: 'keys', prefix: '', schema: keyRecordSchema };
