import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type LocalOptions, startLocal } from '../../local/local-mode.ts';
import { getDataset } from '../../shared/flow/datasets.ts';

/** The first truthy answer of `probe`. */
export async function eventually<T>(probe: () => T | Promise<T>): Promise<NonNullable<T>> {
  const start = Date.now();
  // Short waits end promptly, and long ones take little of the processor.
  for (let waited = 0; waited < 100_000; waited = Date.now() - start) {
    const answer = await probe();
    if (answer) return answer;
    await sleep(Math.min(5 + waited / 20, 100));
  }
  throw new Error(`Gave up waiting for ${probe}`);
}

/** The dataset, once its latest run has ended and covers its files. */
export const settled = (storage, name: string) =>
  eventually(async () => {
    const dataset = await getDataset(storage, name);
    return dataset.pending ? undefined : dataset;
  });

/** Local mode on a free port, in a folder that `close` removes. Its workers come from dist/, so build first. */
export async function startTestLocal(options: Partial<LocalOptions> = {}) {
  const data = await mkdtemp(join(tmpdir(), 'facetrate-'));
  const local = await startLocal({ data, port: 0, stillMilliseconds: 50, ...options });
  return {
    ...local,
    data,
    upload: (key: string, body: string | Uint8Array) => local.services.store.put(key, Buffer.from(body)),
    settled: (dataset: string) => settled(local.services, dataset),
    async close() {
      await local.close();
      await rm(data, { recursive: true, force: true });
    },
  };
}
