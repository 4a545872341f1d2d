import { type Command, Option } from 'commander';
import { NOT_RATED } from '../../shared/dataset/training-set.ts';
import { FacetrateError } from '../../shared/errors.ts';
import { type BayesExperiment, bayesExperiment } from '../../shared/experiments/bayes-experiment.ts';
import { type Study, splitStudy, studyWithTest, type TestReview } from '../../shared/experiments/study.ts';
import { type ErrorRow, svrExperiment } from '../../shared/experiments/svr-experiment.ts';
import type { TrainingTask } from '../../shared/recipes/recipe.ts';
import { nearestPoint } from '../../shared/reviews/nearest-point.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { inputFile, loadTraining } from '../inputs.ts';
import { examples, printable, printJson, showProgress } from '../terminal.ts';
import { markdownTable } from '../views/markdown-table.ts';

interface ExperimentOptions {
  test?: string;
  only?: 'svr' | 'bayes';
  config?: string;
  json?: boolean;
}

async function readTest(path: string, { set: { facets }, config }: TrainingTask): Promise<TestReview[]> {
  const reviews: TestReview[] = [];
  let unreadable = 0;
  for await (const rows of (await openReviews(inputFile(path), { facets, config })).chunks) {
    for (const { text, given, error } of rows) {
      const pointOf = (value: number | undefined, facet: number): number =>
        value === undefined ? NOT_RATED : nearestPoint(facets[facet].scale, value);
      if (error || text.trim() === '') unreadable++;
      else reviews.push({ text, ratings: given.map(pointOf) });
    }
  }
  if (unreadable > 0) console.error(`Skipped ${countOf(unreadable, 'row')} of the test file: malformed, or no text.`);
  return reviews;
}

/** Facets' names come from the user's file, so whatever Markdown would act on is escaped. */
const plain = (name: string): string => printable(name).replace(/[\\|`*_<>[\]&~]/g, '\\$&');
const figure = (value: number | undefined): string => value?.toFixed(3) ?? '';

function svrSection(rows: ErrorRow[]): string {
  const table = markdownTable(
    ['Method', 'Global micro', 'Global macro', 'Average micro', 'Average macro'],
    rows.map(({ method, global, average }) => [
      method,
      ...[global?.micro, global?.macro, average?.micro, average?.macro].map(figure),
    ]),
  );
  return `## Mean absolute error\n\n"Global" is the overall facet, and "Average" the mean of the others.\n\n${table}`;
}

function bayesSection({ samples, rows }: BayesExperiment): string {
  const title = '## Accuracy, good against bad';
  if (rows.length === 0) return `${title}\n\nNo facet has both good and bad ratings to train and to test on.`;
  const sizes = (part: 'training' | 'test'): string[] => Object.values(samples).map((sample) => String(sample[part]));
  const table = markdownTable(
    ['Method', 'Mean', ...Object.keys(samples).map(plain)],
    [
      ...rows.map(({ method, mean, facets }) => [method, ...[mean, ...Object.values(facets)].map(figure)]),
      ['Training reviews', '', ...sizes('training')],
      ['Test reviews', '', ...sizes('test')],
    ],
  );
  return `${title}\n\nHalf of each sample is good and half bad. The classifier is Naive Bayes unless it is named.\n\n${table}`;
}

/** Too many reviews for one paper is no reason to withhold the other's table. */
function svrIfItFits(study: Study): Promise<ErrorRow[] | undefined> {
  return svrExperiment(study, showProgress).catch((error) => {
    if (!(error instanceof FacetrateError && error.code === 'too-many-reviews')) throw error;
    console.error(`The 2009 paper's table is left out: ${printable(error.message)}`);
    return undefined;
  });
}

async function runExperiment(files: string[], { test, only, config, json }: ExperimentOptions): Promise<void> {
  const { task, shards } = await loadTraining(files, { config });
  const study = test ? studyWithTest(task, shards, await readTest(test, task)) : splitStudy(task, shards);
  const bayes = only === 'svr' ? undefined : await bayesExperiment(study, showProgress);
  const svr = only === 'bayes' ? undefined : await (only ? svrExperiment(study, showProgress) : svrIfItFits(study));
  showProgress('');

  const reviews = { training: study.task.set.size, test: study.texts.length - study.task.set.size };
  if (json) return printJson({ reviews, svr, bayes });
  const summary = `${countOf(reviews.training, 'review')} to train on, and ${formatCount(reviews.test)} to test on.`;
  console.log([summary, svr && svrSection(svr), bayes && bayesSection(bayes)].filter(Boolean).join('\n\n'));
}

export function add(program: Command): void {
  program
    .command('experiment')
    .summary("Repeat the two papers' experiments on your reviews")
    .description(
      'Compares the methods of the 2009 paper (svr) and of the cruise report (bayes) on your reviews, as Markdown tables. ' +
        'Without --test, a quarter of the reviews is set aside for testing, the same on every run.',
    )
    .argument('<files...>', 'rated reviews to train on')
    .option('--test <file>', 'rated reviews to test on')
    .addOption(new Option('--only <paper>', "run one paper's experiments").choices(['svr', 'bayes']))
    .option('--config <file>', 'a facetrate.json, for the columns, the keywords and the settings that no table varies')
    .option('--json', 'print JSON, with every facet and the settings of each row')
    .addHelpText(
      'after',
      examples(
        'facetrate experiment reviews.csv > tables.md',
        'facetrate experiment train.csv --test test.csv --only bayes',
      ),
    )
    .action(runExperiment);
}
