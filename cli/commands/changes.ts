import { type Command, Option } from 'commander';
import { type Insights, PERIODS, type Period } from '../../shared/insights/schemas/questions.ts';
import { printAnswer } from '../insights/output.ts';
import { filterOf, type QuestionFlags, questionCommand, withReviews } from '../insights/question.ts';
import { examples } from '../terminal.ts';
import { formatChanges } from '../views/findings.ts';
import { wholeNumber } from '../whole-number.ts';

interface ChangesFlags extends QuestionFlags {
  period: Period;
  facet?: string;
  limit?: number;
}

const COLUMNS = ['item', 'facet', 'period', 'before', 'after', 'strength'] as const;

async function printChanges(insights: Insights, flags: ChangesFlags): Promise<void> {
  const { period, facet, limit } = flags;
  const answer = await insights.ask('changes', { ...filterOf(flags), period, facet, limit });
  const rows = answer.changes.map((change) => [
    ...COLUMNS.map((column) => change[column]),
    change.reviews.before,
    change.reviews.after,
    change.caveat,
    change.phrases.map(({ phrase }) => phrase).join(', '),
    change.quotes.map(({ text }) => text).join('\n'),
  ]);
  const header = [...COLUMNS, 'reviews_before', 'reviews_after', 'caveat', 'phrases', 'quotes'];
  await printAnswer(flags, answer, [header, ...rows], formatChanges(answer, period));
}

export function add(program: Command): void {
  questionCommand(program, 'changes', 'Find the items and facets whose latest period differs from those before')
    .addOption(new Option('--period <length>', 'the length of a period').choices(PERIODS).default('month'))
    .option('--facet <name>', 'only changes in this facet')
    .option('--limit <n>', 'show this many changes, up to 200 (default: 20)', wholeNumber)
    .addHelpText(
      'after',
      examples(
        'facetrate changes examples/unrated.csv --model hotels.model --period quarter',
        'facetrate changes hotels --json',
      ),
    )
    .action((sources: string[], flags: ChangesFlags) =>
      withReviews(sources, flags, (insights) => printChanges(insights, flags)),
    );
}
