import { type Command, Option } from 'commander';
import { type Insights, PERIODS, type Period } from '../../shared/insights/schemas/questions.ts';
import { printAnswer } from '../insights/output.ts';
import { filterOf, type QuestionFlags, questionCommand, withReviews } from '../insights/question.ts';
import { examples } from '../terminal.ts';
import { formatThemes } from '../views/findings.ts';
import { wholeNumber } from '../whole-number.ts';

interface ThemesFlags extends QuestionFlags {
  period: Period;
  limit?: number;
}

const COLUMNS = ['name', 'reviews', 'share', 'praise', 'complaints'] as const;

async function printThemes(insights: Insights, flags: ThemesFlags): Promise<void> {
  const { period, limit } = flags;
  const answer = await insights.ask('themes', { ...filterOf(flags), period, limit });
  const periods = answer.themes[0]?.trend.map((point) => `share_${point.period}`) ?? [];
  const rows = answer.themes.map((theme) => [
    ...COLUMNS.map((column) => theme[column]),
    theme.terms.join(', '),
    theme.quotes.map(({ text }) => text).join('\n'),
    ...theme.trend.map(({ share }) => share),
  ]);
  await printAnswer(flags, answer, [[...COLUMNS, 'terms', 'quotes', ...periods], ...rows], formatThemes(answer));
}

export function add(program: Command): void {
  questionCommand(program, 'themes', 'Find recurring subjects of complaint and praise that no facet covers')
    .addOption(new Option('--period <length>', "the length of a trend's periods").choices(PERIODS).default('quarter'))
    .option('--limit <n>', 'show this many themes, up to 20 (default: 10)', wholeNumber)
    .addHelpText(
      'after',
      examples(
        'facetrate themes examples/unrated.csv --model hotels.model',
        'facetrate themes hotels --from 2026-01-01 --json',
      ),
    )
    .action((sources: string[], flags: ThemesFlags) =>
      withReviews(sources, flags, (insights) => printThemes(insights, flags)),
    );
}
