/** What the commands that ask about reviews share: where the reviews come from, the filters, and the output's format. */
import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Filter, Insights } from '../../shared/insights/schemas/questions.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { inputFile, loadConfig } from '../inputs.ts';
import { connect, misuse, type StackOptions, stackCommand } from '../stack/connection.ts';
import { printableLines, showProgress } from '../terminal.ts';

export interface QuestionFlags extends StackOptions {
  model?: string;
  config?: string;
  item?: string[];
  segment?: string[];
  from?: string;
  to?: string;
  csv?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** For an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function questionCommand(program: Command, name: string, description: string): Command {
  return stackCommand(program, name, description)
    .argument('<file...>', 'reviews, rated or not, or - for standard input; without --model, the name of a dataset')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--model <file>', 'a model that "facetrate train" wrote')
    .option('--config <file>', 'a facetrate.json that names the columns')
    .option('--item <name>', "only this item's reviews; may be repeated", collect)
    .option('--from <date>', 'only reviews of this day or later, as YYYY-MM-DD')
    .option('--to <date>', 'only reviews of this day or earlier')
    .option('--segment <name=value>', 'only reviews in this segment; may be repeated', collect);
}

export const filterOf = ({ item, segment, from, to }: QuestionFlags): Filter => ({ item, segment, from, to });

async function withFiles(
  paths: string[],
  flags: QuestionFlags,
  use: (insights: Insights) => Promise<void>,
): Promise<void> {
  const files = paths.map(inputFile);
  const [{ loadModel }, { FileInsights }, { ratingProgress }] = await Promise.all([
    import('../../shared/model/model.ts'),
    import('../../shared/insights/file-insights.ts'),
    import('../rating/progress.ts'),
  ]);
  const model = await loadModel(flags.model as string);
  const config = flags.config ? (await loadConfig(flags)).config : undefined;
  const insights = new FileInsights(model);
  // However the command ends, no review stays in the temporary folder.
  process.once('exit', () => insights.removeFiles());
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      insights.removeFiles();
      process.kill(process.pid, signal);
    });
  }
  const { rows } = insights;
  const show = await ratingProgress(model, paths, config);
  try {
    for (const file of files) await insights.add(file, config, () => show(rows.read));
  } finally {
    showProgress('');
  }
  for (const note of insights.notes) console.error(printableLines(note));
  if (rows.unrated > 0)
    console.error(
      `${formatCount(rows.unrated)} of ${countOf(rows.read, 'row')} could not be rated. "facetrate rate" says why, for each.`,
    );
  await use(insights).finally(() => insights.close());
}

/** Opens the files or the dataset that a command was given, and says on standard error what they hold. */
export function withReviews(
  sources: string[],
  flags: QuestionFlags,
  use: (insights: Insights) => Promise<void>,
): Promise<void> {
  async function tell(insights: Insights): Promise<void> {
    const { reviews, repeats, version } = await insights.ask('summary', filterOf(flags));
    if (version !== undefined) console.error(`${countOf(reviews, 'review')}, as version ${version} rates them.`);
    if (repeats > 0) console.error(`Left out ${countOf(repeats, 'repeat')}, so that each review counts once.`);
    await use(insights);
  }
  if (flags.model !== undefined) return withFiles(sources, flags, tell);
  const [dataset] = sources;
  const isFile = dataset === '-' || /[/\\]/.test(dataset) || (/\.\w+$/.test(dataset) && existsSync(dataset));
  if (sources.length > 1 || isFile || flags.config)
    throw misuse('To ask about files, add --model with a model that "facetrate train" wrote. Or name one dataset.');
  return tell(connect(flags).insights(dataset));
}

/** Every page of a list, up to `limit` entries in all. */
export async function* everyPage<Entry>(
  pageSize: number,
  limit: number | undefined,
  readPage: (page: { limit: number; cursor?: string }) => Promise<[entries: Entry[], next: string | undefined]>,
): AsyncGenerator<Entry[]> {
  let cursor: string | undefined;
  for (let left = limit ?? Number.POSITIVE_INFINITY; left > 0; ) {
    const [entries, next] = await readPage({ limit: Math.min(left, pageSize), cursor });
    yield entries;
    [left, cursor] = [next ? left - entries.length : 0, next];
  }
}
