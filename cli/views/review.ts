import type { StoredReview } from '../../shared/insights/schemas/reviews.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';
import { footnotes, marked } from './caveats.ts';
import { indented } from './figures.ts';
import { quotation } from './stars.ts';

/** A review with the ratings that it gives or speaks for, and its passages on one facet if that is named. */
export function formatReview(
  { key, id, row, item, date, segments, text, facets }: StoredReview,
  facet?: string,
): string {
  const about = [date, ...Object.values(segments), id ?? `row ${row}`, `key ${key}`]
    .filter((part) => part !== undefined)
    .join(', ');
  const shown = facets.filter(({ source, mentioned }) => source !== 'predicted' || mentioned);
  const ratings = shown.map(({ name, score, source, caveat }) =>
    source === 'predicted' ? `${marked(name, caveat)} ${score.toFixed(1)}` : `${printable(name)} ${score} (${source})`,
  );
  const passages = facets.find(({ name }) => name === facet)?.passages ?? [];
  const lines = [
    [colors.dim(ratings.join(', ')), ...footnotes(shown.filter(({ source }) => source === 'predicted'))].join('  '),
    printable(text),
    ...passages.map(({ start, end, sentiment }) => quotation({ text: text.slice(start, end), sentiment })),
  ];
  return `${colors.bold(printable(item))} (${printable(about)})\n${indented(lines.filter(Boolean).join('\n'))}`;
}
