import type { Command } from 'commander';
import { type Coverage, type KeywordSurvey, surveyKeywords } from '../../shared/recipes/bayes/keyword-survey.ts';
import type { Term } from '../../shared/recipes/recipe.ts';
import { colors } from '../colors.ts';
import { loadTraining } from '../inputs.ts';
import { examples, printable, printJson, showProgress } from '../terminal.ts';
import { percent } from '../views/figures.ts';
import { wholeNumber } from '../whole-number.ts';

const TELLING_WORDS = 10;
const LABEL_WIDTH = 12;
const BAR_WIDTH = 24;

const label = (text: string): string => colors.dim(`  ${text}`.padEnd(LABEL_WIDTH));

/** A list after its label, broken between items to fit the terminal. */
function labelled(title: string, items: string[]): string[] {
  const width = Math.min(process.stdout.columns || 100, 120) - LABEL_WIDTH;
  const lines: string[] = [];
  for (const item of printableList(items)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + item.length < width) lines[last] += ` ${item}`;
    else lines.push(item);
  }
  return lines.map((line, index) => label(index === 0 ? title : '') + line);
}

const printableList = (items: string[]): string[] =>
  items.map((item, index) => printable(item) + (index < items.length - 1 ? ',' : ''));

/** Scores are shown in thousandths, since most are small. */
const scored = (terms: Term[]): string[] =>
  terms.map(({ term, weight }) => `${term} (${Number((1000 * Math.abs(weight)).toPrecision(2))})`);

/** Histograms side by side, on one scale. */
function histograms(columns: [title: string, coverage: Coverage][], reviews: number): string[] {
  const tallest = Math.max(...columns.flatMap(([, { histogram }]) => histogram));
  const bar = (count: number): string =>
    `${percent(count / reviews).padStart(4)} ${colors.cyan('█'.repeat(Math.round((BAR_WIDTH * count) / tallest)).padEnd(BAR_WIDTH))}`;
  const titles = columns.map(([title, { meanShare }]) => `${title}: mean ${percent(meanShare)}`.padEnd(BAR_WIDTH + 5));
  const bins = columns[0][1].histogram.map((_, bin) => {
    const range = bin === 0 ? 'none' : `to ${10 * bin}%`;
    return label(range.padStart(8)) + columns.map(([, { histogram }]) => bar(histogram[bin])).join('  ');
  });
  return ['', label('Selected') + titles.join('  '), ...bins].map((line) => line.trimEnd());
}

function describeFacet(name: string, { seeds, learned, telling, coverage }: KeywordSurvey, reviews: number): string {
  const columns: [string, Coverage][] = [['By the seeds', coverage.seeds]];
  if (learned.length > 0) columns.push(['With learned', coverage.withLearned]);
  return [
    colors.bold(printable(name)),
    ...labelled('Seeds', seeds.length > 0 ? seeds : ['none, so it reads every sentence']),
    ...labelled('Learned', scored(learned)),
    ...labelled('Good', scored(telling.positive)),
    ...labelled('Bad', scored(telling.negative)),
    ...(seeds.length > 0 ? histograms(columns, reviews) : []),
  ].join('\n');
}

const LEGEND = `Learned    Words that set the seeds' sentences apart, with tf-idf in thousandths.
Good, Bad  Words of those sentences that tell the rating, with mutual information in thousandths of a bit.
Selected   The reviews, by the share of their sentences that hold a keyword. Many at "none" call for more keywords.

To adopt a word, put it in facetrate.json: { "keywords": { "add": { "FACET": ["WORD"] } } }`;

async function showKeywords(files: string[], options: { add: number; config?: string; json?: boolean }): Promise<void> {
  const { task, shards } = await loadTraining(files, { config: options.config });
  showProgress('Learning keywords');
  const surveys = surveyKeywords(shards, task, options.add, TELLING_WORDS);
  showProgress('');
  const { facets, size } = task.set;
  if (options.json) {
    return printJson({
      reviews: size,
      facets: Object.fromEntries(facets.map(({ name }, facet) => [name, surveys[facet]])),
    });
  }
  console.log(
    [...facets.map(({ name }, facet) => describeFacet(name, surveys[facet], size)), colors.dim(LEGEND)].join('\n\n'),
  );
}

export function add(program: Command): void {
  program
    .command('keywords')
    .summary("Show each facet's keywords, and words that could join them")
    .description(
      'Shows for each facet its seed keywords, the words that tf-idf would add, the words that best tell good reviews ' +
        'from bad, and how much of each review the keywords select. Change the keywords in facetrate.json.',
    )
    .argument('<files...>', 'rated reviews')
    .option('--add <count>', 'how many words to learn for each facet', wholeNumber, 20)
    .option('--config <file>', 'a facetrate.json')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('facetrate keywords reviews.csv', 'facetrate keywords reviews.csv --add 100 --config facetrate.json'),
    )
    .action(showKeywords);
}
