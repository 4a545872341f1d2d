import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { train } from '../../shared/training/train.ts';

/** The model file that examples/hotels.csv gives. */
export const trainExample = async () => (await train('examples/hotels.csv')).bytes;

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
