import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { FacetrateError } from '../../shared/errors.ts';
import { facetIndex, rankItems } from '../../shared/insights/ranking.ts';
import type { RankedItem, Scorecard } from '../../shared/insights/scorecard.ts';
import { createScorer } from '../../shared/insights/scorer.ts';
import { type ItemTally, NO_ITEM, type Tallies } from '../../shared/insights/tally.ts';
import { tallyReviews } from '../../shared/insights/tally-reviews.ts';
import { loadModel, type Model } from '../../shared/model/model.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { isOverall } from '../../shared/text/facet-names.ts';
import { countOf, formatCount, quoteAll } from '../../shared/wording.ts';
import { inputFile, loadConfig } from '../inputs.ts';
import { examples, showProgress } from '../terminal.ts';
import { formatRanking, formatScorecard } from '../views/scorecard.ts';
import { wholeNumber } from '../whole-number.ts';

interface ScorecardFlags {
  model: string;
  config?: string;
  facet?: string;
  item?: string;
  top?: number;
  json?: boolean;
}

const SHOWN = 5;

/** In pieces, since the scorecards of many items are longer than a string can be. */
function* asJson(model: Model, rankings: RankedItem[][], cards: Iterable<Scorecard>): Generator<string> {
  yield '{"scorecards": [';
  let comma = '';
  for (const card of cards) {
    yield `${comma}\n${JSON.stringify(card)}`;
    comma = ',';
  }
  yield '\n], "rankings": {';
  for (const [facet, { name }] of model.facets.entries()) {
    yield `${facet > 0 ? ',' : ''}\n${JSON.stringify(name)}: ${JSON.stringify(rankings[facet])}`;
  }
  yield '\n}}\n';
}

/** The items in the order of a facet's ranking, and then any that have no rating for it. */
function inOrder(tallies: Tallies, ranking: RankedItem[]): ItemTally[] {
  const ranked = ranking.map(({ item }) => tallies.items.get(item) as ItemTally);
  return [...new Set([...ranked, ...tallies.items.values()])];
}

function findItem({ items }: Tallies, item: string, path: string): ItemTally {
  const tally = items.get(item);
  if (tally) return tally;
  throw new FacetrateError(
    'unknown-item',
    `${path} has no item "${item}". Its items are ${quoteAll([...items.keys()])}.`,
  );
}

async function printScorecards(path: string, flags: ScorecardFlags): Promise<void> {
  const model = await loadModel(flags.model);
  const { facets } = model;
  const facet = facetIndex(facets, flags.facet ?? (facets.find(({ name }) => isOverall(name)) ?? facets[0]).name);
  const config = flags.config ? (await loadConfig(flags)).config : undefined;
  const { batches } = await openReviews(inputFile(path), { facets, config });
  const { tallies, rows, errors } = await tallyReviews(model, batches, (done) =>
    showProgress(`Rated ${countOf(done, 'review')}`),
  );
  showProgress('');
  if (errors > 0)
    console.error(
      `${formatCount(errors)} of ${countOf(rows, 'row')} could not be rated. "facetrate rate" says why, for each.`,
    );
  if (tallies.items.size === 0) throw new FacetrateError('no-reviews', `${path} has no review that could be rated.`);
  if (tallies.items.size === 1 && tallies.items.has(NO_ITEM)) {
    console.error('No column names the item, so all reviews share one scorecard. Name the column with --config.');
  }

  const rankings = tallies.standings().map(rankItems);
  const top = flags.top ?? (flags.json ? undefined : SHOWN);
  const chosen =
    flags.item === undefined ? inOrder(tallies, rankings[facet]).slice(0, top) : [findItem(tallies, flags.item, path)];
  const score = await createScorer(model);
  function* cards(): Generator<Scorecard> {
    for (const tally of chosen) yield score(tally);
  }
  function* asText(): Generator<string> {
    for (const card of cards()) yield `${formatScorecard(card)}\n\n`;
    if (flags.item !== undefined) return;
    yield `${formatRanking(facets, facet, rankings)}\n`;
    if (chosen.length < tallies.items.size) yield '\nFor more scorecards, add --item NAME or --top N.\n';
  }
  await pipeline(flags.json ? asJson(model, rankings, cards()) : asText(), process.stdout, { end: false });
}

export function add(program: Command): void {
  program
    .command('scorecard')
    .description('Rank the items in a file of reviews, and sum up what is said of each')
    .argument('<file>', 'reviews, rated or not; - for standard input')
    .requiredOption('--model <file>', 'a model that "facetrate train" wrote')
    .option('--facet <name>', 'rank by this facet (default: the overall one, or the first)')
    .option('--item <name>', "show only this item's scorecard")
    .option('--top <n>', 'show the scorecards of this many items (default: 5, and all with --json)', wholeNumber)
    .option('--config <file>', 'a facetrate.json that names the columns')
    .option('--json', "print the scorecards and every facet's ranking as JSON")
    .addHelpText(
      'after',
      examples(
        'facetrate scorecard examples/unrated.csv --model hotels.model',
        'facetrate scorecard reviews.csv --model hotels.model --facet service --top 0',
        'facetrate scorecard reviews.csv --model hotels.model --item "Figment House" --json',
      ),
    )
    .action(printScorecards);
}
