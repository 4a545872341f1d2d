/** How well mentions and sentiment agree with labelled sentences. */
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import { mean } from '../../shared/learn/metrics.ts';
import { dataFile, readLines } from '../data.ts';
import { decimal } from '../figures.ts';
import { train } from '../library.ts';
import { answersOf } from './answers.ts';
import { labelledFacets, mentionF1, type Sentence, sideFound, stance, withoutOverall } from './measures.ts';
import { withFewRatings } from './unrated-tables.ts';

export async function evidenceTable(
  data: string,
  hotels: Model,
  restaurants: Model,
  bilingual: Model,
): Promise<string> {
  async function rowOf(name: string, model: Model, file = 'hotel-sentences'): Promise<string[]> {
    const sentences = await readLines<Sentence>(dataFile(data, file));
    const answers = await answersOf(model, sentences);
    const facets = labelledFacets(model.facets, sentences);
    const f1 = mean(facets.map((facet) => mentionF1(sentences, answers, facet)));
    return [
      name,
      file,
      ...[f1, stance(sentences, answers, facets), sideFound(sentences, answers, facets, -1)].map(decimal),
    ];
  }
  const reviews = await readLines(dataFile(data, 'hotels/train'));
  const config = { keywords: { builtIn: false } };
  const [starred, facets] = [withFewRatings(reviews, 0), withoutOverall(reviews)];
  return markdownTable(
    ['Trained on', 'Tested on', 'F1 of `mentioned`', 'Stance', 'Complaints found'],
    [
      await rowOf('hotels', hotels),
      await rowOf('hotels, with no built-in keywords', (await train(reviews, { config })).model),
      await rowOf("hotels' overall stars", (await train(starred, { facets })).model),
      await rowOf('The same, with no built-in keywords', (await train(starred, { facets, config })).model),
      await rowOf('hotels and half of hotels-es', bilingual, 'hotel-sentences-es'),
      await rowOf('restaurants', restaurants, 'restaurant-opinions'),
    ],
  );
}
