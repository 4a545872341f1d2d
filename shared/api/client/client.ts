/** The API as the CLI and the console call it. It needs nothing of Node, so a browser can load it. */

import { FacetrateError } from '../../errors.ts';
import type { Comparison } from '../../evaluation/comparison.ts';
import type { Batch } from '../../flow/batch/queries.ts';
import type { Correction, CorrectionPage, CorrectionRequest, Sample } from '../../flow/corrections.ts';
import type { Dataset, DatasetSummary } from '../../flow/datasets.ts';
import type { OldFile } from '../../flow/restore.ts';
import type { RunDetail } from '../../flow/runs.ts';
import type { FilePreview, StoredSettings } from '../../flow/settings.ts';
import type { StoreStatus } from '../../flow/store/management.ts';
import type { UploadRequest } from '../../flow/uploads.ts';
import type { Version, VersionDetail } from '../../flow/versions.ts';
import type { Insights, Query } from '../../insights/schemas/questions.ts';
import type { RankingPage, Scorecard } from '../../insights/schemas/scorecard.ts';
import { checkDatasetName } from '../../storage/layout.ts';
import type { Suggestions } from '../../subjects/subject.ts';
import type { Access, KeyInfo, NewKey } from '../keys.ts';
import type { RatingRequest } from '../rating-request.ts';
import type { RatingReply } from '../routes/openapi.ts';
import type { UploadReply } from '../routes/uploads.ts';

/** A template tag that keeps each name within its own part of a URL. */
function path(parts: TemplateStringsArray, ...names: (string | number)[]): string {
  // The server cannot do this check: "..", and behind API Gateway "a?b", has become another path by then.
  for (const [index, name] of names.entries()) if (parts[index].endsWith('/')) checkDatasetName(String(name));
  return String.raw(parts, ...names.map((name) => encodeURIComponent(name)));
}

/** A URL's query, in which a list's name comes once for each of its values. */
function queryOf(fields: object = {}): string {
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => path`${name}=${value}`),
  );
  return `?${pairs.join('&')}`;
}

/** `fetch`, with an error that says what could not be reached. */
export function reach(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, redirect: 'error' }).catch((cause: unknown) => {
    const message = `Could not reach ${new URL(url).origin}. Check the address, and that the server is running.`;
    throw new FacetrateError('unreachable', message, { cause });
  });
}

const THROTTLED_RETRIES = 3;

/** API Gateway has not passed on a request that it throttles, so any such request can be sent again. */
async function reachPatiently(url: string, init: RequestInit): Promise<Response> {
  for (let attempt = 0; ; attempt++) {
    const response = await reach(url, init);
    if (response.status !== 429) return response;
    if (attempt === THROTTLED_RETRIES)
      throw new FacetrateError('unreachable', 'The server is getting too many requests. Try again in a moment.');
    await new Promise((resolve) => setTimeout(resolve, (1 + Math.random()) * 200 * 2 ** attempt));
  }
}

export class Client {
  readonly #url: string;
  readonly #headers: Record<string, string> = {};

  constructor(url: string, key?: string) {
    this.#url = url.replace(/\/+$/, '');
    // Encoding leaves a real key as it is, and makes a mispasted one a header that the server can refuse.
    if (key) this.#headers.Authorization = `Bearer ${encodeURIComponent(key.trim())}`;
  }

  async #send<Reply>(method: string, route: string, json?: object): Promise<Reply> {
    const headers = json ? { ...this.#headers, 'Content-Type': 'application/json' } : this.#headers;
    const response = await reachPatiently(`${this.#url}/v1${route}`, { method, headers, body: JSON.stringify(json) });
    const reply = await response.json().catch(() => undefined);
    if (response.ok && (reply || response.status === 204)) return reply;
    if (reply?.error?.code) throw new FacetrateError(reply.error.code, reply.error.message);
    // API Gateway answers by itself when it throttles or times out.
    const status = `${response.status} ${reply?.message ?? response.statusText}`.trim();
    throw new FacetrateError('unreachable', `${this.#url} answered "${status}". Check the address, or try again.`);
  }

  rate(dataset: string, request: RatingRequest): Promise<RatingReply> {
    return this.#send('POST', path`/datasets/${dataset}/rate`, request);
  }

  listDatasets(): Promise<{ datasets: DatasetSummary[] }> {
    return this.#send('GET', '/datasets');
  }

  createDataset(name: string): Promise<void> {
    return this.#send('POST', '/datasets', { name });
  }

  getDataset(dataset: string): Promise<Dataset> {
    return this.#send('GET', path`/datasets/${dataset}`);
  }

  suggestFacets(dataset: string): Promise<Suggestions> {
    return this.#send('GET', path`/datasets/${dataset}/facets`);
  }

  deleteDataset(dataset: string): Promise<void> {
    return this.#send('DELETE', path`/datasets/${dataset}`);
  }

  prepareUpload({ dataset, area, ...file }: UploadRequest): Promise<UploadReply> {
    return this.#send('POST', path`/datasets/${dataset}/${area}`, file);
  }

  deleteUpload(dataset: string, name: string): Promise<void> {
    return this.#send('DELETE', path`/datasets/${dataset}/uploads?name=${name}`);
  }

  listOldFiles(dataset: string): Promise<{ files: OldFile[] }> {
    return this.#send('GET', path`/datasets/${dataset}/old-files`);
  }

  restoreFile(dataset: string, name: string, id?: string): Promise<{ restored: OldFile }> {
    return this.#send('POST', path`/datasets/${dataset}/restore`, { name, id });
  }

  getSettings(dataset: string): Promise<StoredSettings> {
    return this.#send('GET', path`/datasets/${dataset}/settings`);
  }

  saveSettings(dataset: string, request: Pick<StoredSettings, 'settings' | 'revision'>): Promise<StoredSettings> {
    return this.#send('PUT', path`/datasets/${dataset}/settings`, request);
  }

  previewSettings(
    dataset: string,
    request: Pick<StoredSettings, 'settings'> & { file?: string },
  ): Promise<FilePreview> {
    return this.#send('POST', path`/datasets/${dataset}/settings/preview`, request);
  }

  retrain(dataset: string): Promise<void> {
    return this.#send('POST', path`/datasets/${dataset}/runs`);
  }

  getRun(dataset: string, run: number): Promise<RunDetail> {
    return this.#send('GET', path`/datasets/${dataset}/runs/${run}`);
  }

  listVersions(dataset: string): Promise<{ versions: Version[] }> {
    return this.#send('GET', path`/datasets/${dataset}/versions`);
  }

  getVersion(dataset: string, version: number): Promise<VersionDetail> {
    return this.#send('GET', path`/datasets/${dataset}/versions/${version}`);
  }

  compareVersions(dataset: string, base: number, candidate: number): Promise<Comparison> {
    return this.#send('GET', path`/datasets/${dataset}/versions/${candidate}/comparison?base=${base}`);
  }

  promote(dataset: string, version: number): Promise<{ liveVersion: number }> {
    return this.#send('POST', path`/datasets/${dataset}/versions/${version}/promote`);
  }

  rollBack(dataset: string, from?: number): Promise<{ liveVersion: number }> {
    return this.#send('POST', path`/datasets/${dataset}/rollback` + queryOf({ from }));
  }

  prune(dataset: string, keep: number): Promise<{ removed: number[] }> {
    return this.#send('POST', path`/datasets/${dataset}/prune`, { keep });
  }

  listBatches(dataset: string): Promise<{ batches: Batch[] }> {
    return this.#send('GET', path`/datasets/${dataset}/batches`);
  }

  getBatch(dataset: string, batch: string): Promise<Batch> {
    return this.#send('GET', path`/datasets/${dataset}/batches/${batch}`);
  }

  getResultLink(dataset: string, batch: string): Promise<{ url: string }> {
    return this.#send('GET', path`/datasets/${dataset}/batches/${batch}/result`);
  }

  deleteBatch(dataset: string, batch: string): Promise<void> {
    return this.#send('DELETE', path`/datasets/${dataset}/batches/${batch}`);
  }

  getRanking(
    dataset: string,
    batch: string,
    facet: string,
    page?: Pick<Query<'ranking'>, 'cursor' | 'limit' | 'order' | 'search' | 'minReviews'>,
  ): Promise<RankingPage> {
    return this.#send('GET', path`/datasets/${dataset}/batches/${batch}/ranking` + queryOf({ facet, ...page }));
  }

  getScorecard(dataset: string, batch: string, item: string): Promise<Scorecard> {
    return this.#send('GET', path`/datasets/${dataset}/batches/${batch}/scorecard?item=${item}`);
  }

  /** The dataset's store, to ask questions of. */
  insights(dataset: string): Insights {
    return {
      ask: (question, query) => this.#send('GET', path`/datasets/${dataset}/insights/${question}` + queryOf(query)),
    };
  }

  getStore(dataset: string): Promise<StoreStatus> {
    return this.#send('GET', path`/datasets/${dataset}/store`);
  }

  rerateStore(dataset: string): Promise<StoreStatus> {
    return this.#send('POST', path`/datasets/${dataset}/store/rerate`);
  }

  addTrainingFiles(dataset: string): Promise<{ batches: string[] }> {
    return this.#send('POST', path`/datasets/${dataset}/store/training-files`);
  }

  correct(dataset: string, request: CorrectionRequest): Promise<Correction> {
    return this.#send('POST', path`/datasets/${dataset}/corrections`, request);
  }

  listCorrections(dataset: string, page?: { limit?: number; cursor?: string }): Promise<CorrectionPage> {
    return this.#send('GET', path`/datasets/${dataset}/corrections` + queryOf(page));
  }

  undoCorrection(dataset: string, id: string): Promise<void> {
    return this.#send('DELETE', path`/datasets/${dataset}/corrections/${id}`);
  }

  drawSample(dataset: string, facet: string): Promise<Sample> {
    return this.#send('GET', path`/datasets/${dataset}/insights/sample?facet=${facet}`);
  }

  getAccess(): Promise<Access> {
    return this.#send('GET', '/access');
  }

  createKey(request: Access & { name: string }): Promise<NewKey> {
    return this.#send('POST', '/keys', request);
  }

  listKeys(): Promise<{ keys: KeyInfo[] }> {
    return this.#send('GET', '/keys');
  }

  revokeKey(id: string): Promise<void> {
    return this.#send('DELETE', path`/keys/${id}`);
  }
}
