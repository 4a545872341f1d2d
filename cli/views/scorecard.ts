/** Scorecards and rankings for a terminal. */
import pc from 'picocolors';
import type { FacetCard, Figures, Phrase, RankedItem, Scorecard } from '../../shared/insights/scorecard.ts';
import type { Facet } from '../../shared/reviews/facet.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { formatTable, printable } from '../terminal.ts';
import { quotation, stars } from './stars.ts';

const BARS = '▁▂▃▄▅▆▇█';
const PHRASES = 5;

const range = ({ interval }: Figures): string => `${interval.low.toFixed(2)} to ${interval.high.toFixed(2)}`;

function bars(counts: number[]): string {
  const most = Math.max(...counts);
  return counts.map((count) => (count > 0 ? BARS[Math.ceil((count / most) * BARS.length) - 1] : '·')).join('');
}

function phraseLine(label: string, phrases: Phrase[]): string[] {
  const listed = phrases.slice(0, PHRASES).map(({ phrase, count }) => `${printable(phrase)} ${pc.dim(count)}`);
  return listed.length > 0 ? [`${label}  ${listed.join(', ')}`] : [];
}

/** The best snippet each way for each facet, unless an earlier facet has shown it. */
function snippetLines(facets: FacetCard[]): string[] {
  const width = Math.max(...facets.map(({ name }) => name.length));
  const shown = new Set<string>();
  return facets.flatMap(({ name, snippets }) =>
    [snippets.positive, snippets.negative].flatMap((way) => {
      const snippet = way.find(({ text }) => !shown.has(text));
      if (!snippet) return [];
      shown.add(snippet.text);
      const review = printable(String(snippet.id ?? `row ${snippet.row}`));
      return `${printable(name).padEnd(width)}  ${quotation(snippet)} ${pc.dim(`(${review})`)}`;
    }),
  );
}

export function formatScorecard({ item, reviews, sampled, phrases, facets }: Scorecard): string {
  const sample = sampled < reviews ? `, phrases and snippets from ${formatCount(sampled)}` : '';
  const title = `${pc.bold(printable(item))} (${countOf(reviews, 'review')}${sample})`;
  const table = formatTable(
    ['facet', '', 'mean', '95% interval', 'spread', 'mentions'],
    facets.map((card) => [
      card.name,
      stars(card.scale, card.mean),
      card.mean.toFixed(2),
      range(card),
      bars(card.distribution),
      card.mentions,
    ]),
  );
  const said = [
    ...phraseLine(pc.green('Praised'), phrases.positive),
    ...phraseLine(pc.red('Faulted'), phrases.negative),
  ];
  const parts = [table, said.join('\n'), snippetLines(facets).join('\n')].filter(Boolean);
  return `${title}\n\n${parts.join('\n\n').replace(/^(?=.)/gm, '  ')}`;
}

/** Every item, in the order of one facet's ranking, with its mean for each. */
export function formatRanking(facets: Facet[], facet: number, rankings: RankedItem[][]): string {
  const others = [...facets.keys()].filter((other) => other !== facet);
  const byItem = others.map((other) => new Map(rankings[other].map(({ item, mean }) => [item, mean])));
  const rows = rankings[facet].map((ranked) => {
    const means = byItem.map((other) => other.get(ranked.item)?.toFixed(2) ?? '-');
    return [ranked.rank, ranked.item, ranked.reviews, ranked.mean.toFixed(2), range(ranked), ...means];
  });
  const { name } = facets[facet];
  const header = ['', 'item', 'reviews', name, '95% interval', ...others.map((other) => facets[other].name)];
  return `Ranked by ${printable(name)}, on the low end of its interval\n\n${formatTable(header, rows)}`;
}
