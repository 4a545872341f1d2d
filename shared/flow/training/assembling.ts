import type { Config } from '../../config/config.ts';
import { type Assembly, assembleDataset } from '../../dataset/assembly.ts';
import { UnclearScale } from '../../dataset/file-scales.ts';
import type { Facet } from '../../reviews/facet.ts';
import { getDatasetRecord } from '../../storage/dataset-record.ts';
import type { Storage } from '../services.ts';
import { findVersionData } from '../version-data.ts';
import type { Imported } from './work.ts';

export async function liveFacets(storage: Storage, dataset: string): Promise<Facet[]> {
  const { live } = await getDatasetRecord(storage, dataset);
  const report = live ? await findVersionData(storage.store, dataset, live, 'report') : undefined;
  return report?.facets ?? [];
}

/** Assembles the files that were read. Any whose scale is unclear beside the others' is moved to `refused`. */
export function assembleClearFiles({ read, refused }: Imported, config: Config, known: Facet[]): Assembly {
  const files = read.map(({ report, parts }) => ({ report, summaries: parts.map(({ summary }) => summary) }));
  try {
    return assembleDataset(files, config, known);
  } catch (error) {
    if (!(error instanceof UnclearScale) || read.length === 1) throw error;
    read.splice(
      read.findIndex(({ report }) => report.name === error.file),
      1,
    );
    refused.push({ name: error.file, code: error.code, message: error.message });
    return assembleClearFiles({ read, refused }, config, known);
  }
}
