import type { Command } from 'commander';
import type { StoreStatus } from '../../shared/flow/store/management.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { connect, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, printableLines } from '../terminal.ts';

interface StoreFlags extends StackOptions {
  addTrainingFiles?: boolean;
  rerate?: boolean;
  deleteBatch?: string;
}

function reratingLine({ version, status, dollars, error }: NonNullable<StoreStatus['rerating']>): string {
  if (status === 'running')
    return `It is being rated again with version ${version}. The old figures serve until that is done.`;
  if (error) return `Rating it with version ${version} failed. ${error.message} To try again, add --rerate.`;
  return `Version ${version} is live. To rate the store with it, for about $${dollars.toFixed(2)} on AWS, add --rerate.`;
}

function formatStore({ version, folder, batches, rows, full, rerating }: StoreStatus): string {
  if (version === undefined) return 'The store is empty. Upload a batch, or add --add-training-files.';
  const lines = [
    `The store has ${countOf(rows, 'row')} from ${formatCount(batches)} batch${batches === 1 ? '' : 'es'}, rated by version ${version}, in ${folder}.`,
    full && 'It is full, so new batches stay out of it. Delete old ones to make room.',
    rerating && reratingLine(rerating),
  ];
  return printableLines(lines.filter(Boolean).join('\n'));
}

async function manageStore(dataset: string, flags: StoreFlags): Promise<void> {
  const client = connect(flags);
  if (flags.deleteBatch !== undefined) await client.deleteBatch(dataset, flags.deleteBatch);
  if (flags.addTrainingFiles) {
    const reply = await client.addTrainingFiles(dataset);
    const words = `Adding ${countOf(reply.batches.length, 'file')}, as a batch each. "facetrate status" shows their progress.`;
    if (!flags.rerate) return printResult(flags, reply, words);
  }
  const status = await (flags.rerate ? client.rerateStore(dataset) : client.getStore(dataset));
  printResult(flags, status, formatStore(status));
}

export function add(program: Command): void {
  stackCommand(program, 'store', "Show or change a dataset's store of rated reviews")
    .argument('<dataset>', 'the dataset')
    .option('--add-training-files', "add the training files' reviews")
    .option('--rerate', 'rate the store again with the live version')
    .option('--delete-batch <id>', 'delete a batch, its file and result, and the reviews and corrections only it has')
    .addHelpText('after', examples('facetrate store hotels', 'facetrate store hotels --add-training-files'))
    .action(manageStore);
}
