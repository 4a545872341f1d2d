import { type Command, InvalidArgumentError } from 'commander';
import type { Client } from '../../shared/api/client/client.ts';
import { wordsOfCorrection } from '../../shared/api/client/wording.ts';
import type { CorrectionRequest } from '../../shared/flow/corrections.ts';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, printable } from '../terminal.ts';

function toNumber(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) throw new InvalidArgumentError('It is not a number.');
  return Number(text);
}

async function findPassage(
  client: Client,
  dataset: string,
  key: number,
  words: string,
): Promise<CorrectionRequest['passage']> {
  const [review] = (await client.insights(dataset).ask('reviews', { key })).reviews;
  const start = review?.text.indexOf(words) ?? -1;
  if (start < 0)
    throw misuse(`No review with the key ${key} has those words. Copy both from \`facetrate reviews --json\`.`);
  return { start, end: start + words.length };
}

async function correct(
  dataset: string,
  review: number,
  facet: string,
  rating: number | undefined,
  options: StackOptions & { notAbout?: string },
): Promise<void> {
  const { notAbout } = options;
  if ((rating === undefined) === (notAbout === undefined)) throw misuse('Give either a rating or --not-about.');
  const client = connect(options);
  const passage = notAbout === undefined ? undefined : await findPassage(client, dataset, review, notAbout);
  const made = await client.correct(dataset, { review, facet, rating, passage });
  printResult(options, made, printable(`${facet}: ${wordsOfCorrection(made)}. The correction's id is ${made.id}.`));
}

export function add(program: Command): void {
  stackCommand(program, 'correct', "Set a review's rating, or say that a passage is not about a facet")
    .argument('<dataset>', 'the dataset')
    .argument('<review>', "the review's key, from `facetrate reviews`", toNumber)
    .argument('<facet>', 'the facet')
    .argument('[rating]', "a point of the facet's scale", toNumber)
    .option('--not-about <words>', 'words of the passage that is not about the facet')
    .addHelpText(
      'after',
      examples(
        'facetrate correct hotels 5208114796342 service 2',
        'facetrate correct hotels 5208114796342 service --not-about "phone service"',
      ),
    )
    .action(correct);
}
