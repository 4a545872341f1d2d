import { type Command, Option } from 'commander';
import type { Insights, Query } from '../../shared/insights/schemas/questions.ts';
import type { StoredReview } from '../../shared/insights/schemas/reviews.ts';
import { toJson } from '../../shared/results/control-characters.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { csvTable, jsonList, print } from '../insights/output.ts';
import {
  collect,
  everyPage,
  filterOf,
  type QuestionFlags,
  questionCommand,
  withReviews,
} from '../insights/question.ts';
import { examples } from '../terminal.ts';
import { formatReview } from '../views/review.ts';
import { wholeNumber } from '../whole-number.ts';

type ReviewsFlags = QuestionFlags &
  Pick<Query<'reviews'>, 'facet' | 'says' | 'rating' | 'search' | 'word' | 'order'> & {
    limit?: number;
    review?: number;
  };

const SHOWN = 20;
const PAGE = 1000;
const FACET_COLUMNS = ['score', 'source', 'sentiment'] as const;

async function* asCsv(insights: Insights, pages: AsyncIterable<StoredReview[]>): AsyncGenerator<string> {
  const { facets, segments } = await insights.ask('summary');
  const ofFacets = facets.flatMap(({ name }) => FACET_COLUMNS.map((column) => `${name}_${column}`));
  const header = ['id', 'item', 'date', ...segments.map(({ name }) => name), 'text', ...ofFacets];
  yield* csvTable(header, pages, (review) => {
    const own = new Map(Object.entries(review.segments));
    const ratings = facets.flatMap(({ name }) => {
      const rating = review.facets.find((facet) => facet.name === name);
      return FACET_COLUMNS.map((column) => rating?.[column]);
    });
    return [
      [review.id, review.item, review.date, ...segments.map(({ name }) => own.get(name)), review.text, ...ratings],
    ];
  });
}

async function* output(insights: Insights, flags: ReviewsFlags): AsyncGenerator<string> {
  const { facet, says, rating, search, word, order, review: key } = flags;
  const query = { ...filterOf(flags), facet, says, rating, search, word, order, key };
  const limit = flags.limit ?? (flags.json || flags.csv ? undefined : SHOWN);
  // The first page is asked for once, since a search of many reviews is slow.
  const first = await insights.ask('reviews', { ...query, limit: Math.min(limit || PAGE, PAGE) });
  const { total, version } = first;
  const pages = everyPage(PAGE, limit, async (page) => {
    const { reviews, next } = page.cursor ? await insights.ask('reviews', { ...query, ...page }) : first;
    return [reviews, next];
  });
  if (flags.csv) return yield* asCsv(insights, pages);
  if (flags.json) {
    yield `${toJson({ version, total }).slice(0, -1)},"reviews":`;
    yield* jsonList(pages);
    return yield '}\n';
  }
  for await (const page of pages) yield* page.map((review) => `${formatReview(review, facet)}\n\n`);
  const isCut = limit !== undefined && limit < total;
  yield isCut
    ? `${formatCount(limit)} of ${countOf(total, 'review')}. For more, add --limit N or --csv.\n`
    : `${countOf(total, 'review')}.\n`;
}

export function add(program: Command): void {
  questionCommand(program, 'reviews', 'List the reviews behind a figure, or search their text')
    .option(
      '--facet <name>',
      'the facet that --says, --rating and --order go by (default: the overall one, or the first)',
    )
    .addOption(
      new Option('--says <what>', 'only reviews that say this of the facet').choices([
        'mention',
        'praise',
        'complaint',
      ]),
    )
    .option('--rating <point>', 'only reviews whose score is nearest to this point of the scale', Number)
    .option('--search <text>', 'only reviews with a word that starts like this; may be repeated', collect)
    .option('--word <word>', "only reviews with this whole word, such as a theme's term; may be repeated", collect)
    .option('--review <key>', 'only the review with this key, as a quote gives it', wholeNumber)
    .addOption(
      new Option('--order <order>', 'which come first')
        .choices(['newest', 'oldest', 'worst', 'best'])
        .default('newest'),
    )
    .option('--limit <n>', 'show this many reviews (default: 20, and all with --json or --csv)', wholeNumber)
    .addHelpText(
      'after',
      examples(
        'facetrate reviews examples/unrated.csv --model hotels.model --facet cleanliness --says complaint',
        'facetrate reviews hotels --search breakfast --from 2026-10-01 --csv',
      ),
    )
    .action((sources: string[], flags: ReviewsFlags) =>
      withReviews(sources, flags, (insights) => print(output(insights, flags))),
    );
}
