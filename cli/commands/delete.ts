import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, printable } from '../terminal.ts';

async function confirm(warning: string, name: string): Promise<void> {
  process.stderr.write(`${printable(warning)}\nType "${printable(name)}" to go on: `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  if (answer?.trim() !== name) throw misuse('Nothing was deleted. To delete without being asked, add --yes.');
}

async function remove(
  dataset: string,
  file: string | undefined,
  options: StackOptions & { yes?: boolean },
): Promise<void> {
  const client = connect(options);
  const warning =
    file === undefined
      ? `This deletes ${dataset} at ${options.url} for good: its uploads, versions, batches, results and scorecards.`
      : `This deletes ${file} from ${dataset} at ${options.url}, and trains without it.`;
  if (!options.yes) await confirm(warning, file ?? dataset);
  await (file === undefined ? client.deleteDataset(dataset) : client.deleteUpload(dataset, file));
  printResult(options, { deleted: { dataset, file } }, printable(`Deleted ${file ?? dataset}.`));
}

export function add(program: Command): void {
  stackCommand(program, 'delete', 'Delete a dataset and all that derives from it, or one of its files')
    .argument('<dataset>', 'the dataset')
    .argument('[file]', 'delete only this upload, and train without it')
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples('facetrate delete hotels', 'facetrate delete hotels march.csv --yes'))
    .action(remove);
}
