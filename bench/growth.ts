/** Each command on files, at ten times the reviews and ten times the items. */
import { join } from 'node:path';
import { markdownTable } from '../cli/views/markdown-table.ts';
import { hotels120k, type Review, readLines, withDates, writeLines } from './data.ts';
import { duration, times, whole } from './figures.ts';
import { facetrate } from './processes.ts';
import type { Setting } from './section.ts';
import { typicalSeconds } from './timing.ts';

export async function* growth({ data, scratch }: Setting): AsyncGenerator<string> {
  const all = withDates(await readLines(...hotels120k(data)));
  const write = (reviews: Review[], size: number): Promise<string> =>
    writeLines(
      join(scratch, `${size}.jsonl`),
      reviews.slice(0, size).map((review, row) => ({ ...review, item: `item ${row % (size / 40)}` })),
    );
  const sizes = [all.length / 10, all.length];
  const files = await Promise.all(sizes.map((size) => write(all, size)));
  const model = ['--model', join(scratch, 'model')];
  await facetrate('train', files[0], '--out', model[1]);
  const commands = [
    ['inspect'],
    ['facets'],
    ['train', '--out', join(scratch, 'other.model')],
    ['rate', ...model, '--out', join(scratch, 'out.csv')],
    ['changes', ...model, '--period', 'quarter'],
    ...['evaluate', 'scorecard', 'drivers', 'themes', 'reviews'].map((name) => [name, ...model]),
  ];
  const rows: string[][] = [];
  for (const [name, ...options] of commands) {
    const seconds: number[] = [];
    for (const file of files) seconds.push(await typicalSeconds(() => facetrate(name, file, ...options)));
    rows.push([`\`${name}\``, ...seconds.map(duration), times(seconds[1] / seconds[0])]);
  }
  yield '## Growth';
  yield markdownTable(['With 40 reviews an item', ...sizes.map((size) => `${whole(size)} reviews`), 'Ratio'], rows);
}
