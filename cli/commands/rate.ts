import { statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { FacetrateError } from '../../shared/errors.ts';
import { loadModel, readModelFile } from '../../shared/model/model.ts';
import { toJson } from '../../shared/results/control-characters.ts';
import { resultFile, resultLayout } from '../../shared/results/result-file.ts';
import type { ResultFormat } from '../../shared/results/result-formats.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { inputFile, loadConfig } from '../inputs.ts';
import { checkOutput, writeOutput } from '../output-file.ts';
import { rateInOrder } from '../rating/pool.ts';
import { ratingProgress } from '../rating/progress.ts';
import { examples, printNotes, showProgress } from '../terminal.ts';
import { formatRatings } from '../views/stars.ts';
import { wholeNumber } from '../whole-number.ts';

interface RateFlags {
  model: string;
  text?: string;
  out?: string;
  config?: string;
  balanced?: boolean;
  evidence?: number;
  textOnly?: boolean;
  csv?: boolean;
  json?: boolean;
}

async function rateText(text: string, { model: path, balanced, evidence, json }: RateFlags): Promise<void> {
  const model = await loadModel(path);
  const [result] = await model.rate([{ text }], { balanced, evidence: evidence ?? (json ? 0 : 1) });
  if (json) console.log(toJson(result));
  if ('error' in result) throw new FacetrateError('no-text', result.error.message);
  if (!json) console.log(formatRatings(model.facets, result.facets));
}

function outputFormat({ out = '', csv, json }: RateFlags): ResultFormat {
  if (/\.(xlsx?|ods|tsv|gz|zip)$/i.test(out)) {
    throw new FacetrateError(
      'bad-output',
      `Cannot write ${out}: results are CSV, JSON Lines or Parquet. End it in .csv, .jsonl or .parquet.`,
    );
  }
  if (csv || json) return csv ? 'csv' : 'jsonl';
  return /\.csv$/i.test(out) ? 'csv' : /\.parquet$/i.test(out) ? 'parquet' : 'jsonl';
}

async function rateFile(path: string, flags: RateFlags): Promise<void> {
  const { evidence = 0, textOnly } = flags;
  const out = flags.out === '-' || flags.out === '/dev/stdout' ? undefined : flags.out;
  const format = outputFormat(flags);
  if (out !== undefined) checkOutput(out, [path, flags.model, flags.config]);
  const modelBytes = await readModelFile(flags.model);
  const model = await loadModel(modelBytes, flags.model);
  const config = flags.config ? (await loadConfig(flags)).config : undefined;
  const file = inputFile(path);
  const balanced = flags.balanced ?? config?.balanced;
  const input = await openReviews(file, { facets: model.facets, config });
  const layout = resultLayout(format, input, model.facets, evidence > 0);

  let [rows, errors] = [0, 0];
  // Results on the terminal are progress enough.
  const watched = out !== undefined || !process.stdout.isTTY;
  const show = await ratingProgress(model, [path], config);
  async function* runs(): AsyncGenerator<Uint8Array> {
    const settings = { layout, options: { balanced, evidence, textOnly } };
    const fileBytes = path === '-' ? 0 : statSync(path).size;
    for await (const rated of rateInOrder(model, modelBytes, input.chunks, settings, fileBytes)) {
      rows += rated.rows;
      errors += rated.errors;
      if (watched) show(rows);
      yield rated.bytes;
    }
  }
  const chunks = resultFile(runs(), layout);
  try {
    await (out === undefined ? pipeline(chunks, process.stdout, { end: false }) : writeOutput(out, chunks));
  } finally {
    showProgress('');
  }
  printNotes(file.name, input.notes);
  if (errors > 0)
    console.error(
      `${formatCount(errors)} of ${countOf(rows, 'row')} could not be rated. Each has an error in its place.`,
    );
  else if (out !== undefined && process.stderr.isTTY) console.error(`Rated ${countOf(rows, 'review')} into ${out}.`);
}

export function add(program: Command): void {
  program
    .command('rate')
    .description('Rate each facet of every review in a file, or of one text')
    .argument('[file]', 'reviews, rated or not; - for standard input')
    .requiredOption('--model <file>', 'a model that "facetrate train" wrote')
    .addOption(new Option('--text <review>', 'rate this text, and show its stars').conflicts(['out', 'csv', 'config']))
    .option('--out <file>', 'write here: CSV or Parquet if the name ends in .csv or .parquet, else JSON Lines')
    .option('--balanced', 'rate as if every point of a scale were equally common')
    .option('--text-only', "do not let a row's own ratings inform its other facets")
    .option('--evidence <n>', 'give up to this many sentences for each facet', wholeNumber)
    .option('--config <file>', 'a facetrate.json that names the columns')
    .addOption(new Option('--csv', 'write CSV, even to standard output').conflicts('json'))
    .option('--json', 'write JSON Lines, even for --text')
    .addHelpText(
      'after',
      examples(
        'facetrate rate --model hotels.model --text "Spotless room, but the staff were rude."',
        'facetrate rate examples/unrated.csv --model hotels.model --out rated.csv',
        'cat reviews.jsonl | facetrate rate - --model hotels.model --evidence 2',
      ),
    )
    .action(async (file: string | undefined, flags: RateFlags, command: Command) => {
      if ((file === undefined) === (flags.text === undefined)) command.error('error: give either a file or --text');
      await (file === undefined ? rateText(flags.text as string, flags) : rateFile(file, flags));
    });
}
