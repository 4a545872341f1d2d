import type { Command } from 'commander';
import type { Insights, Query } from '../../shared/insights/schemas/questions.ts';
import type { Breakdown, RankedItem, Scorecard } from '../../shared/insights/schemas/scorecard.ts';
import { toJson } from '../../shared/results/control-characters.ts';
import { csvTable, FIGURE_COLUMNS, figureCells, jsonList, print, printAnswer } from '../insights/output.ts';
import { everyPage, filterOf, type QuestionFlags, questionCommand, withReviews } from '../insights/question.ts';
import { examples } from '../terminal.ts';
import { formatBreakdown, formatRanking, formatScorecard } from '../views/scorecard.ts';
import { wholeNumber } from '../whole-number.ts';

interface ScorecardFlags extends QuestionFlags {
  by?: string;
  facet?: string;
  worst?: boolean;
  search?: string;
  minReviews?: number;
  top?: number;
}

const SHOWN = 5;
const RANKED = 100;
/** How many scorecards, and how many ranks, to ask for at once. A reply of the API has room for fewer. */
const PAGES = { files: [10_000, 100_000], dataset: [20, 5000] };

function rankingQuery(flags: ScorecardFlags): Query<'ranking'> {
  const { facet, worst, search, minReviews } = flags;
  return { ...filterOf(flags), facet, order: worst ? 'worst' : 'best', search, minReviews };
}

function scorecardPages(insights: Insights, flags: ScorecardFlags): AsyncGenerator<Scorecard[]> {
  const top = flags.top ?? (flags.json || flags.item ? undefined : SHOWN);
  return everyPage(PAGES[flags.model ? 'files' : 'dataset'][0], top, async (page) => {
    const { scorecards, next } = await insights.ask('scorecards', { ...rankingQuery(flags), ...page });
    return [scorecards, next];
  });
}

function rankingPages(insights: Insights, flags: ScorecardFlags): AsyncGenerator<RankedItem[]> {
  return everyPage(PAGES[flags.model ? 'files' : 'dataset'][1], undefined, async (page) => {
    const { items, next } = await insights.ask('ranking', { ...rankingQuery(flags), ...page });
    return [items, next];
  });
}

/** The rankings have every item, so that one which `--item` names is seen among the others. */
async function* asJsonDocument(insights: Insights, flags: ScorecardFlags): AsyncGenerator<string> {
  const { facets, reviews, repeats, version } = await insights.ask('summary', filterOf(flags));
  yield `${toJson({ version, reviews, repeats }).slice(0, -1)},"scorecards":`;
  yield* jsonList(scorecardPages(insights, flags));
  for (const [at, { name }] of facets.entries()) {
    yield `${at === 0 ? ',"rankings":{' : ','}\n${toJson(name)}:`;
    yield* jsonList(rankingPages(insights, { ...flags, facet: name, item: undefined }));
  }
  yield '\n}}\n';
}

async function* asCsv(insights: Insights, flags: ScorecardFlags): AsyncGenerator<string> {
  const names = flags.facet ? [flags.facet] : (await insights.ask('summary')).facets.map(({ name }) => name);
  async function* pages(): AsyncGenerator<unknown[][]> {
    for (const facet of names) {
      for await (const page of rankingPages(insights, { ...flags, facet }))
        yield page.map((entry) => [facet, entry.rank, entry.item, ...figureCells(entry)]);
    }
  }
  yield* csvTable(['facet', 'rank', 'item', ...FIGURE_COLUMNS], pages(), (row) => [row]);
}

async function* asText(insights: Insights, flags: ScorecardFlags): AsyncGenerator<string> {
  let shown = 0;
  for await (const cards of scorecardPages(insights, flags)) {
    shown += cards.length;
    yield* cards.map((card) => `${formatScorecard(card)}\n\n`);
  }
  if (flags.item?.length === 1) return;
  const ranking = await insights.ask('ranking', { ...rankingQuery(flags), limit: RANKED });
  const item = ranking.items.map((entry) => entry.item);
  if (item.length === 0) return yield 'No item is left to rank.\n';
  // A few at a time, since their names must fit in a URL.
  const groups: Breakdown['groups'] = [];
  while (item.length > 0)
    groups.push(
      ...(await insights.ask('breakdown', { ...filterOf(flags), item: item.splice(0, 20), by: 'item' })).groups,
    );
  yield `${formatRanking(ranking, groups, flags.worst)}\n`;
  if (ranking.next) yield '\nFor the rest of the ranking, add --worst, --search NAME or --csv.\n';
  if (shown < ranking.total) yield '\nFor more scorecards, add --item NAME or --top N.\n';
}

async function printBreakdown(insights: Insights, flags: ScorecardFlags, by: string): Promise<void> {
  const all = await insights.ask('breakdown', { ...filterOf(flags), by });
  const { facet: wanted } = flags.facet ? await insights.ask('ranking', { facet: flags.facet, limit: 1 }) : {};
  const groups = all.groups.map((group) => ({
    ...group,
    facets: group.facets.filter(({ name }) => name === (wanted ?? name)),
  }));
  const rows = groups.flatMap(({ group, facets }) => facets.map((facet) => [group, facet.name, ...figureCells(facet)]));
  await printAnswer(
    flags,
    { ...all, groups },
    [[by, 'facet', ...FIGURE_COLUMNS], ...rows],
    formatBreakdown({ ...all, groups }),
  );
}

async function printScorecards(insights: Insights, flags: ScorecardFlags): Promise<void> {
  if (flags.by !== undefined) return printBreakdown(insights, flags, flags.by);
  // A facet that there is not is refused before any output begins.
  await insights.ask('ranking', { facet: flags.facet, limit: 1 });
  await print((flags.json ? asJsonDocument : flags.csv ? asCsv : asText)(insights, flags));
}

export function add(program: Command): void {
  questionCommand(program, 'scorecard', 'Rank the items, and sum up what is said of each')
    .option('--by <group>', 'give the figures by month, quarter, year, item or a segment')
    .option('--facet <name>', 'rank by this facet (default: the overall one, or the first)')
    .option('--worst', 'rank the worst first')
    .option('--search <text>', 'only items whose names hold this')
    .option('--min-reviews <n>', 'only items with this many reviews or more', wholeNumber)
    .option('--top <n>', 'show the scorecards of this many items (default: 5, and all with --json)', wholeNumber)
    .addHelpText(
      'after',
      examples(
        'facetrate scorecard examples/unrated.csv --model hotels.model',
        'facetrate scorecard may.csv june.csv --model hotels.model --facet service --worst --min-reviews 20',
        'facetrate scorecard hotels --item "Figment House" --by quarter',
      ),
    )
    .action((sources: string[], flags: ScorecardFlags) =>
      withReviews(sources, flags, (insights) => printScorecards(insights, flags)),
    );
}
