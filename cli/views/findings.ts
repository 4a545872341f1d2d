/** Changes, drivers and themes for a terminal. */

import type { Change, Changes, Drivers, Theme, Themes } from '../../shared/insights/schemas/findings.ts';
import type { Period } from '../../shared/insights/schemas/questions.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { colors } from '../colors.ts';
import { formatTable, printable } from '../terminal.ts';
import { footnotes, marked } from './caveats.ts';
import { bars, indented, percent, quoteLine, range, twoDecimals } from './figures.ts';

const TERMS = 8;

function formatChange({
  item,
  facet,
  period,
  before,
  after,
  reviews,
  complaints,
  caveat,
  phrases,
  quotes,
}: Change): string {
  const moved = after < before ? colors.red('fell') : colors.green('rose');
  const title = `${colors.bold(printable(item))}: ${marked(facet, caveat)} ${moved} from ${before.toFixed(2)} to ${after.toFixed(2)} in ${period}`;
  const risen = phrases.map((rise) => `${printable(rise.phrase)} (${percent(rise.before)} to ${percent(rise.after)})`);
  const lines = [
    `${countOf(reviews.after, 'review')}, and ${formatCount(reviews.before)} before. ` +
      `Complaints went from ${percent(complaints.before)} of reviews to ${percent(complaints.after)}.`,
    risen.length > 0 && `Said more often: ${risen.join(', ')}`,
    ...quotes.map(quoteLine),
  ];
  return `${title}\n${indented(lines.filter(Boolean).join('\n'))}`;
}

export function formatChanges({ compared, total, changes }: Changes, period: Period): string {
  if (compared === 0) {
    const mend = period === 'year' ? 'Add more reviews.' : 'Try a longer --period.';
    return `No item has enough reviews, in its latest ${period} and before it, to compare. ${mend}`;
  }
  if (total === 0)
    return `Nothing differs by more than chance in the latest ${period}, among ${countOf(compared, 'item')}.`;
  const more =
    total > changes.length
      ? [`These are ${changes.length} of ${countOf(total, 'change')}. For more, add --limit N.`]
      : [];
  return [...changes.map(formatChange), ...footnotes(changes), ...more].join('\n\n');
}

export function formatDrivers({ overall, reviews, drivers }: Drivers): string {
  if (reviews === 0) return 'No review with a text matches.';
  if (drivers.length === 0)
    return 'The model has only an overall rating. Train it with --facets, to see what costs stars.';
  const rows = drivers.map(({ facet, cost, interval, complaints, share, penalty, caveat }) => [
    marked(facet, caveat),
    twoDecimals(cost),
    range(interval),
    complaints,
    percent(share),
    complaints > 0 ? twoDecimals(penalty) : '-',
  ]);
  const [first] = drivers;
  const rating = overall === undefined ? 'the mean rating, out of 5,' : 'the overall rating';
  const isClear = first.interval.low > 0;
  const verdict = isClear
    ? `Fix ${colors.bold(printable(first.facet))} first: without its complaints, ${rating} would be ${first.cost.toFixed(2)} higher.`
    : "No facet's complaints clearly cost stars.";
  const table = formatTable(
    ['facet', 'stars lost', '95% interval', 'complaints', 'of reviews', 'stars per complaint'],
    rows,
  );
  const next = isClear
    ? ` To read the complaints, use "facetrate reviews" with --facet ${printable(first.facet)} --says complaint.`
    : '';
  return [verdict, [table, ...footnotes(drivers)].join('\n'), `From ${countOf(reviews, 'review')}.${next}`].join(
    '\n\n',
  );
}

function formatTheme({ name, terms, reviews, share, praise, complaints, trend, quotes, setting }: Theme): string {
  const counts = `${countOf(reviews, 'review')} (${percent(share)}), of which ${percent(praise)} praise it and ${percent(complaints)} complain`;
  const ways = [quotes.find(({ sentiment }) => sentiment < 0), quotes.find(({ sentiment }) => sentiment > 0)];
  const lines = [
    `Words: ${printable(terms.slice(0, TERMS).join(', '))}`,
    trend.length > 1 && `Trend: ${trend[0].period} ${bars(trend.map((point) => point.share))} ${trend.at(-1)?.period}`,
    ...ways.map((quote) => quote && quoteLine(quote)),
    colors.dim(`To make it a facet, add to facetrate.json: ${printable(JSON.stringify(setting))}`),
  ];
  return `${colors.bold(printable(name))}: ${counts}\n${indented(lines.filter(Boolean).join('\n'))}`;
}

export function formatThemes({ sampled, themes }: Themes): string {
  if (themes.length === 0) return `The facets cover every recurring subject of ${countOf(sampled, 'review')}.`;
  return [...themes.map(formatTheme), `From ${countOf(sampled, 'review')}.`].join('\n\n');
}
