/** The facets that a dataset's reviews suggest. Each run replaces them, so that no quote outlasts its file. */
import { FacetrateError } from '../errors.ts';
import { getDatasetRecord } from '../storage/dataset-record.ts';
import { prefixOf } from '../storage/layout.ts';
import { findValue } from '../storage/values.ts';
import type { Suggestions } from '../subjects/subject.ts';
import type { Storage } from './services.ts';

export const suggestionsKey = (dataset: string): string => `${prefixOf('reports', dataset)}suggestions`;

export async function getSuggestions(storage: Storage, dataset: string): Promise<Suggestions> {
  await getDatasetRecord(storage, dataset);
  const suggestions = await findValue<Suggestions>(storage.store, suggestionsKey(dataset));
  if (suggestions) return suggestions;
  const cause = `No run has searched the reviews of "${dataset}" yet.`;
  throw new FacetrateError('not-ready', `${cause} Upload a file or retrain, and ask again when the run has ended.`);
}
