import type { Command } from 'commander';
import type { Config } from '../../shared/config/config.ts';
import type { TextSample } from '../../shared/subjects/sample.ts';
import { suggestionsFrom } from '../../shared/subjects/suggestions.ts';
import { isOverall } from '../../shared/text/facet-names.ts';
import { countOf } from '../../shared/wording.ts';
import type { InputOptions } from '../inputs.ts';
import { loadTraining } from '../inputs.ts';
import { checkOutput, writeOutput } from '../output-file.ts';
import { examples, printJson, showProgress } from '../terminal.ts';
import { trainOnEveryCore } from '../training/pool.ts';
import { formatErrors } from '../views/report.ts';
import { formatSubjects } from '../views/suggestions.ts';

async function printSuggestions(sample: TextSample, config: Config): Promise<void> {
  const { facets } = await suggestionsFrom(sample, config);
  if (facets.length === 0) return;
  console.log(`\nThis model gives overall stars alone. The reviews also speak of:\n\n${formatSubjects(facets)}\n`);
  console.log('To rate these too, train with --facets auto, or name those that you want with --facets.');
}

async function train(paths: string[], options: InputOptions & { out: string; json?: boolean }): Promise<void> {
  checkOutput(options.out, [...paths, options.config]);
  const { task, shards, sample } = await loadTraining(paths, options);
  const { bytes, report } = await trainOnEveryCore(shards, task, showProgress).finally(() => showProgress(''));
  await writeOutput(options.out, [bytes]);
  if (options.json) return printJson(report);
  console.log(formatErrors(report));
  const size = `${(bytes.length / 2 ** 20).toFixed(1)} MiB`;
  const method = report.mean ? ' The figures are from held-out reviews.' : '';
  console.error(`Wrote ${options.out} (${size}), from ${countOf(report.reviews, 'review')}.${method}`);
  if (task.set.facets.every(({ name }) => isOverall(name))) await printSuggestions(sample, task.config);
}

export function add(program: Command): void {
  program
    .command('train')
    .description('Train a model on reviews.')
    .argument('<file...>', 'CSV, JSON Lines, JSON, xlsx or Parquet, plain or gzipped; - for standard input')
    .requiredOption('--out <model>', 'the model file to write')
    .option(
      '--facets <names>',
      'more facets to rate, with commas between, or auto for those suggested; they need no ratings',
    )
    .option('--config <file>', 'a facetrate.json')
    .option('--recipe <name>', 'stacked (the default), encoder, svr or bayes')
    .option('--json', "print the model's report as JSON")
    .addHelpText(
      'after',
      examples(
        'facetrate train reviews.csv --out hotels.model',
        'facetrate train reviews.csv --facets food,service,value --out restaurant.model',
        'facetrate train 2025.xlsx 2026.xlsx --out hotels.model --config facetrate.json',
      ),
    )
    .action(train);
}
