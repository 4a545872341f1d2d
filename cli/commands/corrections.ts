import type { Command } from 'commander';
import { formatTime, wordsOfCorrection } from '../../shared/api/client/wording.ts';
import type { CorrectionPage } from '../../shared/flow/corrections.ts';
import { countOf } from '../../shared/wording.ts';
import { connect, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, formatTable, printable } from '../terminal.ts';

const EXCERPT_CHARACTERS = 50;

function formatCorrections({ corrections, untrained }: CorrectionPage): string {
  if (corrections.length === 0) return 'No corrections yet. `facetrate correct` makes one.';
  const rows = corrections.map((correction) => [
    correction.id,
    formatTime(correction.createdAt),
    correction.facet,
    wordsOfCorrection(correction),
    correction.excerpt.replace(/\s+/g, ' ').slice(0, EXCERPT_CHARACTERS),
  ]);
  const advice = untrained > 0 ? `\n\n\`facetrate retrain\` would learn from ${countOf(untrained, 'new rating')}.` : '';
  return formatTable(['Id', 'Made', 'Facet', 'Correction', 'Text'], rows) + advice;
}

async function corrections(dataset: string, options: StackOptions & { undo?: string }): Promise<void> {
  const client = connect(options);
  if (options.undo !== undefined) {
    await client.undoCorrection(dataset, options.undo);
    return printResult(options, { undone: options.undo }, printable(`Undid ${options.undo}.`));
  }
  let all = await client.listCorrections(dataset, { limit: 1000 });
  while (all.next) {
    const page = await client.listCorrections(dataset, { limit: 1000, cursor: all.next });
    all = { ...page, corrections: [...all.corrections, ...page.corrections] };
  }
  printResult(options, all, formatCorrections(all));
}

export function add(program: Command): void {
  stackCommand(program, 'corrections', "List a dataset's corrections, or undo one")
    .argument('<dataset>', 'the dataset')
    .option('--undo <id>', 'undo this correction')
    .addHelpText(
      'after',
      examples('facetrate corrections hotels', 'facetrate corrections hotels --undo 5208114796342-9f3a07c1'),
    )
    .action(corrections);
}
