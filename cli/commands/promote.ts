import type { Command } from 'commander';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, printable } from '../terminal.ts';
import { wholeNumber } from '../whole-number.ts';

async function promote(
  dataset: string,
  version: number | undefined,
  options: StackOptions & { rollback?: boolean },
): Promise<void> {
  if ((version === undefined) === !options.rollback) {
    throw misuse('Give either a version or --rollback. `facetrate models DATASET` lists the versions.');
  }
  const client = connect(options);
  const reply = await (version === undefined ? client.rollBack(dataset) : client.promote(dataset, version));
  printResult(options, reply, printable(`Version ${reply.liveVersion} of ${dataset} is live.`));
}

export function add(program: Command): void {
  stackCommand(program, 'promote', 'Make a version live, or go back to the one before')
    .argument('<dataset>', 'the dataset')
    .argument('[version]', 'the version, held or not', wholeNumber)
    .option('--rollback', 'go back to the version that was live before')
    .addHelpText('after', examples('facetrate promote hotels 3', 'facetrate promote hotels --rollback'))
    .action(promote);
}
