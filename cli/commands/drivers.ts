import type { Command } from 'commander';
import type { Insights } from '../../shared/insights/schemas/questions.ts';
import { printAnswer } from '../insights/output.ts';
import { filterOf, type QuestionFlags, questionCommand, withReviews } from '../insights/question.ts';
import { examples } from '../terminal.ts';
import { formatDrivers } from '../views/findings.ts';

const HEADER = ['facet', 'cost', 'low', 'high', 'complaints', 'share', 'penalty', 'caveat'];

async function printDrivers(insights: Insights, flags: QuestionFlags): Promise<void> {
  const answer = await insights.ask('drivers', filterOf(flags));
  const rows = answer.drivers.map(({ facet, cost, interval: { low, high }, complaints, share, penalty, caveat }) => [
    facet,
    cost,
    low,
    high,
    complaints,
    share,
    penalty,
    caveat,
  ]);
  await printAnswer(flags, answer, [HEADER, ...rows], formatDrivers(answer));
}

export function add(program: Command): void {
  questionCommand(program, 'drivers', "Find what to fix first: the overall stars that each facet's complaints cost")
    .addHelpText(
      'after',
      examples(
        'facetrate drivers examples/unrated.csv --model hotels.model',
        'facetrate drivers hotels --item "Figment House" --from 2026-01-01',
      ),
    )
    .action((sources: string[], flags: QuestionFlags) =>
      withReviews(sources, flags, (insights) => printDrivers(insights, flags)),
    );
}
