import type { Command } from 'commander';
import { evaluate } from '../../shared/evaluation/evaluate.ts';
import { loadModel } from '../../shared/model/model.ts';
import { countOf } from '../../shared/wording.ts';
import { inputFile, loadConfig } from '../inputs.ts';
import { ratingProgress } from '../rating/progress.ts';
import { examples, printJson, printNotes, showProgress } from '../terminal.ts';
import { formatErrors, formatFacet } from '../views/report.ts';

async function evaluateFile(path: string, options: { model: string; config?: string; json?: boolean }): Promise<void> {
  const config = options.config ? (await loadConfig(options)).config : undefined;
  const model = await loadModel(options.model);
  const show = await ratingProgress(model, [path], config);
  const evaluation = await evaluate(model, inputFile(path), config, show).finally(() => showProgress(''));
  printNotes(path, evaluation.notes);
  if (options.json) return printJson(evaluation);
  console.log([...evaluation.facets.map(formatFacet), formatErrors(evaluation)].join('\n\n'));
  for (const [reason, count] of Object.entries(evaluation.skipped))
    console.error(`Skipped ${countOf(count, 'row')}: ${reason}.`);
}

export function add(program: Command): void {
  program
    .command('evaluate')
    .description("Measure a model's errors on rated reviews")
    .argument('<file>', 'rated reviews that the model was not trained on; - for standard input')
    .requiredOption('--model <model>', 'a file from `facetrate train`')
    .option('--config <file>', 'a facetrate.json that names the columns')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', examples('facetrate evaluate held-out.csv --model hotels.model'))
    .action(evaluateFile);
}
