import { caveatOf, isMeasured } from '../../shared/model/caveat.ts';
import type { FacetReport, Figures, Report } from '../../shared/model/report.ts';
import { languageName } from '../../shared/text/language.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { colors } from '../colors.ts';
import { formatTable, printable } from '../terminal.ts';

const figure = (value: number): string => value.toFixed(3);

const SOURCES = { 'other-ratings': 'the text and other ratings', text: 'the text alone' };

function figures({ errors, balanced, informed, baselines }: Figures, hasInformed: boolean): string[] {
  const { majority, median } = baselines;
  const maes = [median.micro, majority.micro, errors.macro, balanced.macro, median.macro, majority.macro].map(figure);
  const withStars = hasInformed ? [informed ? figure(informed.micro) : ''] : [];
  return [figure(errors.micro), ...withStars, ...maes, `${Math.round(100 * errors.accuracy)}%`];
}

function errorTable({ facets, mean }: Report): string[] {
  if (!mean) return [];
  const hasInformed = mean.informed !== undefined;
  const micro = ['Micro MAE', ...(hasInformed ? ['with stars'] : []), 'median', 'majority'];
  const header = ['Facet', 'Reviews', ...micro, 'Macro MAE', 'balanced', 'median', 'majority', 'Exact'];
  const rows = facets
    .filter(isMeasured)
    .map((facet) => [facet.name, formatCount(facet.reviews), ...figures(facet, hasInformed)]);
  const legend = [
    'MAE is how many stars a rating is off by, on average. Micro counts each review the same, and macro each star level.',
    '"median" and "majority" are the errors of giving every review that one rating. "balanced" is with rate --balanced.',
    ...(hasInformed
      ? ['"with stars" is for a review that comes with its overall rating. The others are from its text alone.']
      : []),
  ];
  const table = formatTable(header, rows.length > 1 ? [...rows, ['(mean)', '', ...figures(mean, hasInformed)]] : rows);
  return [[table, ...legend.map(colors.dim)].join('\n')];
}

/** What each facet learned from, where that is not simply its own ratings for all. */
function sourceTable({ facets, reviews }: Report): string[] {
  if (facets.every(isMeasured)) return [];
  const rows = facets.map(({ name, learnedFrom = 'ratings', mentions, reviews: rated, caveat }) => [
    name,
    learnedFrom === 'ratings' ? `the text and ${countOf(rated, 'rating')} of its own` : SOURCES[learnedFrom],
    mentions === undefined ? '' : `${Math.round((100 * mentions) / reviews)}%`,
    caveat === 'unmeasured' ? 'not measured' : 'measured',
  ]);
  const table = formatTable(['Facet', 'Learned from', 'Mentioned in', 'Accuracy'], rows);
  return [
    `${table}\n${colors.dim('A facet that is not measured is still rated. To measure it, add a column with its ratings for 50 reviews.')}`,
  ];
}

function languageTable({ languages = [] }: Report): string[] {
  if (languages.length < 2) return [];
  const rows = languages.map(({ language, reviews, error, baseline, rated }) => [
    languageName(language),
    formatCount(reviews),
    ...[error, baseline].map((value) => (value === undefined ? '-' : figure(value))),
    rated ? 'rated' : 'declined: it needs more rated reviews',
  ]);
  return [formatTable(['Language', 'Reviews', 'Micro MAE', 'median', ''], rows)];
}

/** Each facet's errors beside the baselines', what it learned from, and all that a user should know of it. */
export function formatErrors(report: Report): string {
  const notes = [
    ...report.facets.flatMap((facet) => [
      ...(caveatOf(facet) === 'no-better-than-guessing'
        ? [`${facet.name} is no better than guessing. It needs more rated reviews that speak of it.`]
        : []),
      ...(facet.warning ? [`${facet.name}: ${facet.warning}`] : []),
    ]),
    ...report.leftOut.map(({ name, reason }) => `Left out ${name}: ${reason}.`),
  ];
  const sections = [
    ...errorTable(report),
    ...sourceTable(report),
    ...languageTable(report),
    notes.map(printable).join('\n'),
  ];
  return sections.filter(Boolean).join('\n\n');
}

/** One facet's confusion matrix, calibration and strongest terms. */
export function formatFacet({ name, scale, confusion, calibration, terms }: FacetReport): string {
  const points = scale.labels ?? scale.points.map(String);
  const list = (some: typeof terms.positive): string =>
    printable(
      some
        .slice(0, 10)
        .map(({ term }) => term)
        .join(', '),
    );
  return [
    colors.bold(printable(name)) + (calibration ? colors.dim(`  calibration error ${figure(calibration.error)}`) : ''),
    confusion
      ? formatTable(
          ['true \\ rated', ...points],
          confusion.map((row, truth) => [points[truth], ...row]),
        )
      : colors.dim('Too few ratings to measure it by.'),
    `${colors.green('+')} ${list(terms.positive)}`,
    `${colors.red('-')} ${list(terms.negative)}`,
  ].join('\n');
}
