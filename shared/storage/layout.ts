/** Where everything lies in the bucket. Every key is AREA/DATASET/NAME, but for the encoders, which datasets share. */
import { FacetrateError } from '../errors.ts';

/** Users write to the first two. Everything under `work/` is temporary. */
export const AREAS = ['uploads', 'batches', 'results', 'store', 'models', 'reports', 'vectors', 'work'] as const;
export type Area = (typeof AREAS)[number];
export const ENCODERS = 'encoders';

const isSegment = (name: string): boolean => /^(?!\.\.?$)[^/\\\p{Cc}\p{Cs}]+$/u.test(name);

/** Whether a path stays below the folder that it is joined to, in a bucket or on any disk. */
export const isRelativePath = (path: string): boolean =>
  path.split('/').every((name) => isSegment(name) && Buffer.byteLength(name) <= 255);

/** API Gateway decodes a path before it is routed, so a name must mean the same encoded or not: "a#2" would reach "a". */
export const isDatasetName = (name: string): boolean =>
  isSegment(name) && name.length <= 64 && !/^\.|[?#]|%[\da-f]{2}/i.test(name);

export const isFileName = (name: string): boolean => isRelativePath(name) && Buffer.byteLength(name) <= 700;

export function checkDatasetName(name: string): void {
  if (isDatasetName(name)) return;
  throw new FacetrateError(
    'bad-name',
    'A name has 1 to 64 characters, with no slash, "?", "#", control character or escape such as "%20", and no dot at the start.',
  );
}

export function prefixOf(area: Area, dataset: string): string {
  checkDatasetName(dataset);
  return `${area}/${dataset}/`;
}

/** The key for a name that came from a request. */
export function fileKey(area: Area, dataset: string, name: string): string {
  if (isFileName(name)) return prefixOf(area, dataset) + name;
  throw new FacetrateError(
    'bad-name',
    'A file name is a relative path of up to 700 bytes, with no backslash, no control character and no "." or ".." part.',
  );
}

/** The parts of a key, or undefined if it lies in no dataset's folder. */
export function parseKey(key: string): { area: string; dataset: string; name: string } | undefined {
  const [area, dataset, ...path] = key.split('/');
  return path.length > 0 && isDatasetName(dataset) ? { area, dataset, name: path.join('/') } : undefined;
}

export const modelKey = (dataset: string, version: number): string => prefixOf('models', dataset) + version;

/** A version has the number of the run that made it, so the two share a folder. */
export const reportsPrefix = (dataset: string, run: number): string => `${prefixOf('reports', dataset)}${run}/`;

export const workPrefix = (dataset: string, run: number): string => `${prefixOf('work', dataset)}runs/${run}/`;
