import type { Command } from 'commander';
import { connect, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { followRun } from '../stack/waiting.ts';
import { examples, printable } from '../terminal.ts';

async function retrain(dataset: string, options: StackOptions & { wait?: boolean }): Promise<void> {
  const client = connect(options);
  await client.retrain(dataset);
  if (options.wait) return followRun(client, dataset, options);
  const words = printable(`Training ${dataset} again. \`facetrate status\` shows the progress.`);
  printResult(options, await client.getDataset(dataset), words);
}

export function add(program: Command): void {
  stackCommand(program, 'retrain', 'Train a dataset again on the files that it has')
    .argument('<dataset>', 'the dataset')
    .option('--wait', 'show the progress, and exit with 1 if the run fails')
    .addHelpText('after', examples('facetrate retrain hotels --wait'))
    .action(retrain);
}
