/** Scorecards, rankings and breakdowns for a terminal. */

import type { Figures, Phrase } from '../../shared/insights/schemas/figures.ts';
import type { Breakdown, FacetCard, RankingPage, Scorecard } from '../../shared/insights/schemas/scorecard.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { colors } from '../colors.ts';
import { formatTable, printable } from '../terminal.ts';
import { caveatLines, footnotes, marked } from './caveats.ts';
import { bars, indented, percent, quoteLine, range } from './figures.ts';
import { stars } from './stars.ts';

const PHRASES = 5;

const isShown = (figures: Figures | undefined): figures is Figures =>
  figures !== undefined && figures.caveat !== 'unmentioned';
const meanOf = (figures: Figures | undefined): string => (isShown(figures) ? figures.mean.toFixed(2) : '-');
const rangeOf = (figures: Figures): string => (isShown(figures) ? range(figures.interval) : '');

const FIGURE_HEADER = ['mean', '95% interval', 'mentions', 'praise', 'complaints'];
const figureCells = (figures: Figures): (string | number)[] => [
  meanOf(figures),
  rangeOf(figures),
  figures.mentions,
  percent(figures.praise),
  percent(figures.complaints),
];

function phraseLine(label: string, phrases: Phrase[]): string[] {
  const listed = phrases.slice(0, PHRASES).map(({ phrase, count }) => `${printable(phrase)} ${colors.dim(count)}`);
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
      return `${printable(name).padEnd(width)}  ${quoteLine(snippet)}`;
    }),
  );
}

export function formatScorecard({ item, reviews, sampled, phrases, facets }: Scorecard): string {
  const sample = sampled < reviews ? `, phrases and snippets from ${formatCount(sampled)}` : '';
  const title = `${colors.bold(printable(item))} (${countOf(reviews, 'review')}${sample})`;
  const table = formatTable(
    ['facet', '', 'spread', ...FIGURE_HEADER, ''],
    facets.map((card) => [
      marked(card.name, card.caveat),
      ...(isShown(card) ? [stars(card.scale, card.mean), bars(card.distribution)] : ['', '']),
      ...figureCells(card),
      card.caveat === 'unmentioned' ? 'not mentioned' : '',
    ]),
  );
  const said = [
    ...phraseLine(colors.green('Praised'), phrases.positive),
    ...phraseLine(colors.red('Faulted'), phrases.negative),
  ];
  const parts = [[table, ...footnotes(facets)].join('\n'), said.join('\n'), snippetLines(facets).join('\n')].filter(
    Boolean,
  );
  return `${title}\n\n${indented(parts.join('\n\n'))}`;
}

const facetNames = (groups: Breakdown['groups']): string[] => [
  ...new Set(groups.flatMap(({ facets }) => facets.map(({ name }) => name))),
];

/** A page of a ranking, with each item's mean for the other facets, from its group. */
export function formatRanking({ facet, items }: RankingPage, groups: Breakdown['groups'], worst = false): string {
  const others = facetNames(groups).filter((name) => name !== facet);
  const byItem = new Map(groups.map(({ group, facets }) => [group, facets]));
  const rows = items.map((ranked) => {
    const means = others.map((other) => meanOf(byItem.get(ranked.item)?.find(({ name }) => name === other)));
    return [ranked.rank, ranked.item, ranked.reviews, meanOf(ranked), rangeOf(ranked), ...means];
  });
  const table = formatTable(['', 'item', 'reviews', facet, '95% interval', ...others], rows);
  const title = `Ranked by ${printable(facet)}, ${worst ? 'worst first, on the high' : 'on the low'} end of its interval`;
  return [title, '', table, ...caveatLines(groups.flatMap(({ facets }) => facets))].join('\n');
}

/** Each facet in full, and then the means of all side by side. */
export function formatBreakdown({ by, groups, leftOut }: Breakdown): string {
  const names = facetNames(groups);
  const figuresOf = (group: Breakdown['groups'][number], facet: string): Figures | undefined =>
    group.facets.find(({ name }) => name === facet);
  const means = formatTable(
    [by, 'reviews', ...names],
    groups.map((group) => [group.group, group.reviews, ...names.map((name) => meanOf(figuresOf(group, name)))]),
  );
  const details = names.map((name) => {
    const rows = groups.flatMap((group) => {
      const figures = figuresOf(group, name);
      return figures ? [[group.group, figures.reviews, ...figureCells(figures)]] : [];
    });
    return formatTable([name, 'reviews', ...FIGURE_HEADER], rows);
  });
  const notes = caveatLines(groups.flatMap(({ facets }) => facets));
  if (leftOut > 0) notes.push(`Left out ${countOf(leftOut, 'review')}, which none of these groups has.`);
  return [...details, names.length !== 1 && means, notes.join('\n')].filter(Boolean).join('\n\n');
}
