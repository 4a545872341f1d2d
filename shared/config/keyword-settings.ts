import { z } from 'zod';

const keyword = z
  .string()
  .max(60)
  .regex(/[\p{L}\p{N}\p{S}]/u, 'a keyword needs a letter, a digit or a symbol')
  .regex(/^[^*]*(\*[^*]*){0,3}$/, 'a keyword may have three * at most');
const keywordsByFacet = z.record(z.string(), z.array(keyword).max(2_000));

export const keywordSettingsSchema = z
  .strictObject({
    builtIn: z.boolean().default(true).describe('Whether to use the keyword lists that ship for common facets.'),
    set: z.enum(['cruise']).optional().describe("A named set of keywords: `cruise` is the cruise report's table."),
    add: keywordsByFacet.default({}).describe('Keywords to add, by facet. `*` stands for any letters.'),
    replace: keywordsByFacet.default({}).describe('Keywords to use in place of all others, by facet.'),
  })
  .describe('The words and phrases that show which facet a sentence speaks of.');

export type KeywordSettings = z.infer<typeof keywordSettingsSchema>;
