/** An owner's questions, and corrections. The growth section asks them on the command line. */
import type { Query, Question } from '../../shared/index.ts';
import { loadModel, openInsights, suggestFacets } from '../library.ts';
import { type Case, caseTable } from './cases.ts';
import type { Workbench } from './workbench.ts';

const QUESTIONS: [Question, Query<Question>?][] = [
  ['scorecard'],
  ['ranking'],
  ['changes', { period: 'quarter' }],
  ['drivers'],
  ['themes'],
  ['reviews', { search: 'mould' }],
];

export async function questionTable({ server: { client }, dataset, file, model }: Workbench): Promise<string> {
  const open = async () => openInsights(file, await loadModel(model));
  const [own, served] = [await open(), client.insights(dataset)];
  const [{ key: review }] = (await served.ask('reviews')).reviews;
  const cases: Case[] = [
    { name: 'Library: suggest facets', run: () => suggestFacets(file) },
    { name: 'HTTP: suggest facets', run: () => client.suggestFacets(dataset) },
    { name: 'Library: rate the file, and open it for questions', run: async () => (await open()).close() },
    ...QUESTIONS.flatMap(([question, query]) => [
      { name: `Library: ${question}`, run: () => own.ask(question, query) },
      { name: `HTTP: ${question}`, run: () => served.ask(question, query) },
    ]),
    {
      name: 'HTTP: correct a rating, and read the figures',
      run: () => client.correct(dataset, { review, facet: 'service', rating: 2 }).then(() => served.ask('ranking')),
      once: true,
    },
  ];
  return caseTable('Questions about the hotel reviews', cases).finally(() => own.close());
}
