import { z } from 'zod';
import type { Collection } from './registry.ts';

const turnsSchema = z.object({
  /** The executions that have been given a turn, and are not known to have ended. One with two turns is here twice. */
  holders: z.array(z.object({ execution: z.string(), since: z.string() })),
  /** Which execution last asked whether they had, and when, in milliseconds since 1970. */
  checker: z.string(),
  checkedAt: z.number(),
});

export type Turns = z.infer<typeof turnsSchema>;

export const TURNS: Collection<Turns> = { partition: 'turns', prefix: '', schema: turnsSchema };
