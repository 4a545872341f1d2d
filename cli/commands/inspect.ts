import type { Command } from 'commander';
import { inspectDataset } from '../../shared/dataset/read-dataset.ts';
import { inputFile, loadConfig, showRowsRead } from '../inputs.ts';
import { examples, printJson, showProgress } from '../terminal.ts';
import { formatDataset } from '../views/dataset.ts';

async function inspect(paths: string[], options: { config?: string; json?: boolean }): Promise<void> {
  const files = paths.map(inputFile);
  const { config } = await loadConfig(options);
  const report = await inspectDataset(files, config, showRowsRead).finally(() => showProgress(''));
  if (options.json) printJson(report);
  else console.log(formatDataset(report));
}

export function add(program: Command): void {
  program
    .command('inspect')
    .description('Show how files would be read: columns, scales and skipped rows')
    .argument('<file...>', 'reviews in CSV, JSON Lines, JSON, xlsx or Parquet, plain or gzipped; - for standard input')
    .option('--config <file>', 'a facetrate.json')
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      examples('facetrate inspect examples/hotels.csv', 'facetrate inspect export.xlsx --config facetrate.json --json'),
    )
    .action(inspect);
}
