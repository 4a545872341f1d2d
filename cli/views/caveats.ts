/** A doubtful facet's name gets a mark, which one footnote explains. */
import { CAVEAT_WORDS, type Caveat } from '../../shared/model/caveat.ts';
import { colors } from '../colors.ts';
import { printable } from '../terminal.ts';

/** A figure can also be `unmentioned`. That has no mark, since no figure is shown. */
type FigureCaveat = Caveat | 'unmentioned' | undefined;

const MARKS: Record<Caveat, string> = { unmeasured: '*', 'no-better-than-guessing': '†' };

const isMarked = (caveat: FigureCaveat): caveat is Caveat => caveat !== undefined && caveat !== 'unmentioned';

export const marked = (name: string, caveat: FigureCaveat): string =>
  printable(name) + (isMarked(caveat) ? MARKS[caveat] : '');

/** A line for each mark that these facets have. */
export function footnotes(facets: { caveat?: FigureCaveat }[]): string[] {
  const caveats = new Set(facets.map(({ caveat }) => caveat).filter(isMarked));
  return [...caveats].map((caveat) => colors.dim(`${MARKS[caveat]} ${CAVEAT_WORDS[caveat]}`));
}

/** A line for each caveat, with the facets that have it, for a table whose facets are its columns. */
export function caveatLines(facets: { name: string; caveat?: FigureCaveat }[]): string[] {
  return Object.entries(CAVEAT_WORDS).flatMap(([caveat, words]) => {
    const names = new Set(facets.filter((facet) => facet.caveat === caveat).map(({ name }) => printable(name)));
    return names.size > 0 ? [`${[...names].join(', ')}: ${words}.`] : [];
  });
}
