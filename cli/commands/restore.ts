import type { Command } from 'commander';
import { formatBytes, formatTime } from '../../shared/api/client/wording.ts';
import type { OldFile } from '../../shared/flow/restore.ts';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { followRun } from '../stack/waiting.ts';
import { examples, printable } from '../terminal.ts';

type RestoreOptions = StackOptions & { copy?: string; wait?: boolean };

const describe = ({ name, size, modifiedAt }: OldFile): string =>
  printable(`${name} (${formatBytes(size)}, uploaded ${formatTime(modifiedAt)})`);

async function restore(dataset: string, file: string | undefined, options: RestoreOptions): Promise<void> {
  const client = connect(options);
  if (file === undefined) {
    if (options.copy || options.wait) throw misuse('Name the file to restore.');
    const { files } = await client.listOldFiles(dataset);
    const lines = files.map((old) => `${describe(old)}  --copy ${printable(old.id)}`);
    return printResult(options, { files }, lines.join('\n') || printable(`${dataset} has nothing to restore.`));
  }
  const { restored } = await client.restoreFile(dataset, file, options.copy);
  const words = `Restored ${describe(restored)}.`;
  if (!options.wait) return printResult(options, { restored }, words);
  console.error(words);
  return followRun(client, dataset, options, [file]);
}

export function add(program: Command): void {
  stackCommand(program, 'restore', 'Bring back an upload that was replaced or deleted, or list those that can be')
    .argument('<dataset>', 'the dataset')
    .argument('[file]', 'the upload to bring back, which starts training')
    .option('--copy <id>', 'an earlier copy than the latest, from the list')
    .option('--wait', 'show the progress, and exit with 1 if it ends in failure')
    .addHelpText('after', examples('facetrate restore hotels', 'facetrate restore hotels march.csv --wait'))
    .action(restore);
}
