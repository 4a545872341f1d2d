import pc from 'picocolors';
import type { FacetReport, Report } from '../../shared/model/report.ts';
import { formatCount } from '../../shared/wording.ts';
import { formatTable, printable } from '../terminal.ts';

const figure = (value: number): string => value.toFixed(3);

function figures({ errors, balanced, baselines }: Report['mean']): string[] {
  const { majority, median } = baselines;
  const maes = [errors.micro, median.micro, majority.micro, errors.macro, balanced.macro, median.macro, majority.macro];
  return [...maes.map(figure), `${Math.round(100 * errors.accuracy)}%`];
}

/** A row of errors for each facet, beside the baselines'. */
export function formatErrors({ facets, mean, leftOut }: Report): string {
  const header = [
    'Facet',
    'Reviews',
    'Micro MAE',
    'median',
    'majority',
    'Macro MAE',
    'balanced',
    'median',
    'majority',
    'Exact',
  ];
  const rows = facets.map((facet) => [facet.name, formatCount(facet.reviews), ...figures(facet)]);
  return [
    formatTable(header, facets.length > 1 ? [...rows, ['(mean)', '', ...figures(mean)]] : rows),
    pc.dim('MAE is the mean distance from the true rating. "median" and "majority" always give the same answer.'),
    ...leftOut.map(({ name, reason }) => printable(`Left out ${name}: ${reason}.`)),
  ].join('\n');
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
    pc.bold(printable(name)) + (calibration ? pc.dim(`  calibration error ${figure(calibration.error)}`) : ''),
    formatTable(
      ['true \\ rated', ...points],
      confusion.map((row, truth) => [points[truth], ...row]),
    ),
    `${pc.green('+')} ${list(terms.positive)}`,
    `${pc.red('-')} ${list(terms.negative)}`,
  ].join('\n');
}
