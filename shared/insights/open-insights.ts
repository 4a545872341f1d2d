import { createReadStream } from 'node:fs';
import type { ConfigInput } from '../config/config.ts';
import type { Model } from '../model/model.ts';
import type { Insights } from './schemas/questions.ts';

export interface OpenInsights extends Insights {
  /** Removes the temporary files that hold the rated reviews. */
  close(): Promise<void>;
}

/** Rates the reviews in some files, once, for any number of questions. `config` is what facetrate.json would hold. */
export async function openInsights(
  paths: string | readonly string[],
  model: Model,
  { config }: { config?: ConfigInput } = {},
): Promise<OpenInsights> {
  // Loaded now, so that a program that only rates does not wait for them.
  const [{ parseConfig }, { FileInsights }] = await Promise.all([
    import('../config/config.ts'),
    import('./file-insights.ts'),
  ]);
  const settings = config && parseConfig(config, 'config');
  const insights = new FileInsights(model);
  try {
    for (const path of [paths].flat()) await insights.add({ name: path, open: () => createReadStream(path) }, settings);
    return insights;
  } catch (error) {
    await insights.close();
    throw error;
  }
}
