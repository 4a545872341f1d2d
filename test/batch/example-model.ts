import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { train } from '../../shared/training/train.ts';

let training: ReturnType<typeof train>;

/** The model file that examples/hotels.csv gives. Test files that share a process train it once. */
export async function trainExample() {
  training ??= train('examples/hotels.csv');
  return (await training).bytes;
}

export const openText = (text: string | Buffer[], facets) =>
  openReviews(
    { name: 'reviews', open: () => Readable.from(Array.isArray(text) ? text : [Buffer.from(text)]) },
    { facets },
  );

export const parseCsv = (text: string | Uint8Array) =>
  Papa.parse<Record<string, string>>(Buffer.from(text).toString(), { header: true, skipEmptyLines: true }).data;

export const parseLines = (text: string | Uint8Array) =>
  Buffer.from(text)
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
