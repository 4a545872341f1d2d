import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { mean } from '../../shared/learn/metrics.ts';
import { dataFile, readLines } from '../data.ts';
import { decimal, percent, whole } from '../figures.ts';
import { train } from '../library.ts';
import { answersOf } from './answers.ts';
import { mentionF1, type Sentence, signAgreements } from './measures.ts';

/** The hotel facets that have enough labelled sentences to score. */
const LABELLED_FACETS = ['value', 'rooms', 'location', 'cleanliness', 'checkin', 'service'];

export async function evidenceTable(data: string, model: Model): Promise<string> {
  const sentences = await readLines<Sentence>(dataFile(data, 'hotel-sentences'));
  const unlisted = await train(dataFile(data, 'hotels/train'), { config: { keywords: { builtIn: false } } });
  async function rowOf(name: string, rater: Model): Promise<string[]> {
    const answers = await answersOf(rater, sentences, { evidence: 1 });
    const scores = LABELLED_FACETS.map((facet) => mentionF1(sentences, answers, facet));
    const agreements = signAgreements(sentences, answers);
    return [
      name,
      ...[mean(scores), ...scores].map(decimal),
      `${percent(mean(agreements))} of ${whole(agreements.length)}`,
    ];
  }
  return markdownTable(
    ['Keywords', 'F1 of `mentioned`', ...LABELLED_FACETS, 'Sign of `sentiment` agrees'],
    [await rowOf('Built in', model), await rowOf("From the facets' names", unlisted.model)],
  );
}
