import { type Command, Option } from 'commander';
import { formatBytes, formatTime, verdictOf } from '../../shared/api/client/wording.ts';
import type { Comparison } from '../../shared/evaluation/comparison.ts';
import type { Version } from '../../shared/flow/versions.ts';
import { formatCount } from '../../shared/wording.ts';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, formatTable, printable } from '../terminal.ts';
import { formatErrors, formatFacet } from '../views/report.ts';
import { wholeNumber } from '../whole-number.ts';

interface ModelsOptions extends StackOptions {
  compare?: number;
  prune?: number;
}

function formatVersions(versions: Version[]): string {
  if (versions.length === 0) return 'No versions yet. `facetrate status DATASET` shows the latest run.';
  const rows = versions.map(({ version, live, held, recipe, reviews, mean, bytes, createdAt }) => [
    version,
    live ? 'live' : held ? 'held' : '',
    recipe,
    formatCount(reviews),
    mean?.errors.micro.toFixed(3) ?? '-',
    mean?.baselines.median.micro.toFixed(3) ?? '-',
    formatBytes(bytes),
    formatTime(createdAt),
  ]);
  const table = formatTable(
    ['Version', 'Status', 'Recipe', 'Reviews', 'Micro MAE', 'Baseline', 'Size', 'Trained'],
    rows,
  );
  const reasons = versions.flatMap(({ version, live, held }) =>
    held && !live ? `Version ${version} was held. ${held}` : [],
  );
  return [table, ...reasons.map(printable)].join('\n\n');
}

function formatComparison(comparison: Comparison, base: number, candidate: number): string {
  const rows = comparison.facets.map((facet) => [
    facet.name,
    formatCount(facet.reviews),
    facet.candidate.toFixed(3),
    facet.base.toFixed(3),
  ]);
  const table = formatTable(['Micro MAE', 'Reviews', `Version ${candidate}`, `Version ${base}`], rows);
  return `${rows.length > 0 ? `${table}\n\n` : ''}${verdictOf(comparison, base, candidate)}`;
}

async function models(dataset: string, version: number | undefined, options: ModelsOptions): Promise<void> {
  const client = connect(options);
  if (options.prune !== undefined) {
    if (version !== undefined) throw misuse('--prune takes no version: it keeps the latest ones.');
    const reply = await client.prune(dataset, options.prune);
    printResult(options, reply, `Removed versions: ${reply.removed.join(', ') || 'none'}.`);
  } else if (options.compare !== undefined) {
    if (version === undefined) throw misuse('Name both versions: facetrate models DATASET 3 --compare 2');
    const comparison = await client.compareVersions(dataset, options.compare, version);
    printResult(options, comparison, formatComparison(comparison, options.compare, version));
  } else if (version !== undefined) {
    const detail = await client.getVersion(dataset, version);
    const sections = [formatVersions([detail]), formatErrors(detail.report), ...detail.report.facets.map(formatFacet)];
    printResult(options, detail, sections.join('\n\n'));
  } else {
    const reply = await client.listVersions(dataset);
    printResult(options, reply, formatVersions(reply.versions));
  }
}

export function add(program: Command): void {
  stackCommand(program, 'models', "List a dataset's versions, show one's report, compare two, or prune them")
    .argument('<dataset>', 'the dataset')
    .argument('[version]', 'the version whose report to show', wholeNumber)
    .option('--compare <version>', 'compare with this version, on the reviews that both saw', wholeNumber)
    .addOption(
      new Option('--prune <keep>', 'remove all but this many of the latest versions, and those in use')
        .argParser(wholeNumber)
        .conflicts('compare'),
    )
    .addHelpText(
      'after',
      examples(
        'facetrate models hotels',
        'facetrate models hotels 3',
        'facetrate models hotels 3 --compare 2',
        'facetrate models hotels --prune 5',
      ),
    )
    .action(models);
}
