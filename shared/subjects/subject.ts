import { z } from 'zod';

const subjectSchema = z.object({
  name: z.string(),
  share: z.number().describe('The share of the reviews that mention it, from 0 to 1.'),
  keywords: z.array(z.string()).describe('The words and phrases by which they mention it, commonest first.'),
  quote: z.string().describe('A sentence from one of them.'),
  topic: z.string().optional().describe('The built-in topic that gives a facet of this name its keywords, if any.'),
});

export const suggestionsSchema = z.object({
  sampled: z.int().describe('How many reviews were searched: a sample, if there are many.'),
  facets: z.array(subjectSchema).describe('Most often mentioned first.'),
});

/** Something that reviews speak of, and that could be a facet. */
export type Subject = z.infer<typeof subjectSchema>;
export type Suggestions = z.infer<typeof suggestionsSchema>;
