import { z } from 'zod';
import { FacetrateError } from '../errors.ts';
import { columnSettingsSchema } from './column-settings.ts';
import { encoderSettingsSchema } from './encoder-settings.ts';
import { keywordSettingsSchema } from './keyword-settings.ts';
import { bayesSettingsSchema, recipeNameSchema, svrSettingsSchema } from './recipe-settings.ts';

export const CONFIG_NAME = 'facetrate.json';
const CONFIG_VERSION = 1;

const LANGUAGE_HINT = 'use a two-letter ISO 639-1 code, such as "en", a list of them, or "any"';
const languageCode = z.string().regex(/^[a-z]{2}$/, LANGUAGE_HINT);

export const configSchema = z
  .strictObject({
    $schema: z.string().optional().describe('Where an editor finds this schema.'),
    version: z
      .literal(CONFIG_VERSION, `this facetrate reads version ${CONFIG_VERSION}; upgrade it to read a newer one`)
      .default(CONFIG_VERSION)
      .describe('The version of this format.'),
    ...columnSettingsSchema.shape,
    language: z
      .union([z.literal('any'), languageCode, z.array(languageCode).min(1).max(50)], { error: LANGUAGE_HINT })
      .optional()
      .describe(
        'The languages to learn and rate, as ISO 639-1 codes, or `any` to decline none. By default, each that has enough reviews.',
      ),
    balanced: z
      .boolean()
      .optional()
      .describe('Whether batches are rated as if every point of a scale were equally common.'),
    recipe: recipeNameSchema.default('stacked'),
    keywords: keywordSettingsSchema.prefault({}),
    encoder: encoderSettingsSchema.prefault({}),
    svr: svrSettingsSchema.prefault({}),
    bayes: bayesSettingsSchema.prefault({}),
  })
  .meta({ title: CONFIG_NAME, description: 'How facetrate reads a dataset and trains on it.' });

/** facetrate.json as a user writes it. */
export type ConfigInput = z.input<typeof configSchema>;
/** facetrate.json with every default filled in. */
export type Config = z.output<typeof configSchema>;

export function parseConfig(json: unknown, source: string = CONFIG_NAME): Config {
  const parsed = configSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  throw new FacetrateError('bad-config', `${source}: ${faults.join('; ')}. facetrate.schema.json lists the settings.`);
}

/** The files that a config names. They are no part of the dataset's reviews. */
export const attachmentNames = (config: Config): string[] => (config.svr.lexicon ? [config.svr.lexicon] : []);

/** The config with more facets, which need no ratings. The name `auto` asks for those that the reviews suggest. */
export function withFacets(config: Config, names: readonly string[]): Config {
  const wanted = names.map((name) => name.trim()).filter(Boolean);
  if (wanted.length === 0) throw new FacetrateError('bad-config', 'Name at least one facet, as in "food,service".');
  const facets = new Map(Object.entries(config.facets));
  for (const name of wanted) if (name !== 'auto') facets.set(name, { ...facets.get(name), unrated: true });
  return { ...config, facets: Object.fromEntries(facets), ...(wanted.includes('auto') && { autoFacets: true }) };
}
