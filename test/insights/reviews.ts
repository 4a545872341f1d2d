import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { FileInsights } from '../../shared/insights/file-insights.ts';
import { QUESTIONS } from '../../shared/insights/schemas/questions.ts';
import { loadModel } from '../../shared/model/model.ts';
import { trainExample } from '../batch/example-model.ts';
import { jsonLines } from '../flow/reviews.ts';

/** Each file is a list of reviews, or its own text. Every answer is checked against its schema. */
export async function insightsOf(model, ...files: (object[] | string)[]) {
  const insights = new FileInsights(model);
  onTestFinished(() => insights.close());
  async function add(file: object[] | string, name = 'another file') {
    const bytes = Buffer.from(typeof file === 'string' ? file : jsonLines(file));
    await insights.add({ name, open: () => Readable.from([bytes]) });
  }
  for (const [at, file] of files.entries()) await add(file, `file ${at}`);
  const ask = async (question, query = {}) => QUESTIONS[question].answer.parse(await insights.ask(question, query));
  return { ask, add };
}

export const facetOf = (card, name: string) => card.facets.find((facet) => facet.name === name);

export const times = (count: number, make) => Array.from({ length: count }, (_, at) => make(at));

export const sharedModel = async () => loadModel(await trainExample());
