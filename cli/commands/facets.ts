import type { Command } from 'commander';
import { sampleFiles } from '../../shared/subjects/file-samples.ts';
import { settingsFor } from '../../shared/subjects/settings.ts';
import { suggestionsFrom } from '../../shared/subjects/suggestions.ts';
import { languageName } from '../../shared/text/language.ts';
import { LANGUAGES } from '../../shared/text/languages/index.ts';
import { countOf } from '../../shared/wording.ts';
import { inputFile, loadConfig, showRowsRead } from '../inputs.ts';
import { examples, printJson, showProgress } from '../terminal.ts';
import { formatSubjects } from '../views/suggestions.ts';
import { wholeNumber } from '../whole-number.ts';

interface Options {
  config?: string;
  limit?: number;
  json?: boolean;
  settings?: boolean;
}

function nothingFound(sampled: number): string {
  const languages = Object.keys(LANGUAGES).map(languageName).join(', ');
  const cause =
    sampled > 0
      ? `No subject recurs in ${countOf(sampled, 'review')}.`
      : `No review is in a language that can be searched: ${languages}.`;
  return `${cause} Name the facets yourself, with \`facetrate train --facets\`.`;
}

async function showFacets(paths: string[], options: Options): Promise<void> {
  const files = paths.map(inputFile);
  const { config } = await loadConfig(options);
  const sample = await sampleFiles(files, config, showRowsRead).finally(() => showProgress(''));
  const { sampled, facets } = await suggestionsFrom(sample, config, { limit: options.limit });
  if (options.json) printJson({ sampled, facets });
  else if (options.settings) printJson(settingsFor(facets));
  else if (facets.length > 0) {
    console.log(formatSubjects(facets));
    console.error(`The shares are of ${countOf(sampled, 'review')}. To rate these facets, train with --facets auto.`);
  }
  if (facets.length === 0) console.error(nothingFound(sampled));
}

export function add(program: Command): void {
  program
    .command('facets')
    .description('Suggest facets: what the reviews speak of, most often first')
    .argument('<file...>', 'reviews, which need no ratings; - for standard input')
    .option('--limit <count>', 'the most facets to suggest (default: 10)', wholeNumber)
    .option('--config <file>', 'a facetrate.json')
    .option('--json', 'print JSON')
    .option('--settings', 'print the suggestions as a facetrate.json, to edit and train with')
    .addHelpText(
      'after',
      examples('facetrate facets reviews.csv', 'facetrate facets reviews.csv --limit 20 --settings > facetrate.json'),
    )
    .action(showFacets);
}
