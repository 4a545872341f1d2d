/** The evaluation data: DATA/NAME/train.jsonl.gz and test.jsonl.gz, with one review to a line. */
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';

export interface Review {
  id: string;
  item?: string;
  /** As YYYY-MM-DD. */
  date?: string;
  text: string;
  ratings: Record<string, number>;
}

export const dataFile = (data: string, name: string): string => join(data, `${name}.jsonl.gz`);

export const hotels120k = (data: string): string[] =>
  ['train', 'more-1', 'more-2', 'more-3', 'more-4'].map((name) => dataFile(data, `hotels/${name}`));

export async function readLines<Line = Review>(...paths: string[]): Promise<Line[]> {
  const lines: Line[] = [];
  for (const path of paths) {
    const input = createReadStream(path).pipe(createGunzip());
    for await (const line of createInterface({ input })) lines.push(JSON.parse(line));
  }
  return lines;
}

/** The same reviews, dealt out over the days of two years. */
export const withDates = (reviews: Review[]): Review[] =>
  reviews.map((review, row) => ({
    ...review,
    date: new Date(Date.UTC(2025, 0, 1 + (row % 730))).toISOString().slice(0, 10),
  }));

export const jsonLines = (reviews: Review[]): string[] => reviews.map((review) => `${JSON.stringify(review)}\n`);

export async function writeLines(path: string, reviews: Review[]): Promise<string> {
  await writeFile(path, jsonLines(reviews).join(''));
  return path;
}

/** The reviews as a caller would send them to be rated, `size` at a time. */
export const requestsOf = (reviews: Review[], size: number): { id: string; text: string }[][] =>
  Array.from({ length: Math.ceil(reviews.length / size) }, (_, at) =>
    reviews.slice(at * size, (at + 1) * size).map(({ id, text }) => ({ id, text })),
  );
