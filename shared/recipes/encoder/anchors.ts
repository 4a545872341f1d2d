/** Texts whose meaning is known. They teach the heads where there are no ratings, or no word lists for the language. */
import { addRow, type DenseRows, scoreDense } from '../../learn/dense.ts';
import type { TrainingTask } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';

const MOST_KEYWORDS = 40;

const lines = (text: string): string[] => text.split(/\s*\|\s*/);

// Short praise and complaints that suit any trade. Model-written.
const PRAISE = lines(`It was excellent. | I loved it. | Everything was perfect. | Very good, I recommend it. |
  We were really pleased. | It was better than I expected. | They were kind and helpful. | It works very well. |
  Well worth the money. | It was clean and comfortable. | Quick and easy. | I would gladly come back. |
  There were no problems at all. | The quality is high. | It was nice. | Plenty of it, and very convenient.`);

const COMPLAINTS = lines(`It was terrible. | I hated it. | Everything went wrong. | Very bad, I do not recommend it. |
  We were really disappointed. | It was worse than I expected. | They were rude and unhelpful. | It does not work. |
  Not worth the money. | It was dirty and uncomfortable. | Slow and difficult. | I will never come back. |
  There were several problems. | The quality is poor. | It could be better. | Not enough of it, and inconvenient.`);

/** In groups: the praise, the complaints, and then each facet's keywords. */
export function anchorsOf(task: TrainingTask): string[][] {
  const wordsOf = (keywords: string[]): string[] =>
    keywords.slice(0, MOST_KEYWORDS).map((own) => own.replaceAll('*', ''));
  return [PRAISE, COMPLAINTS, ...seedsOf(task).map(({ keywords }) => wordsOf(keywords))];
}

export interface AnchorHeads {
  /** Along the line from the complaints' mean to the praise's, which it scores -1 and 1. */
  sentiment: Float32Array;
  /** By facet: the cosine with its keywords' mean, less the mean of all the groups' means. */
  facets: Float32Array[];
}

/** `vectors` are those of the `groups`' texts, in order. */
export function anchorHeadsOf(groups: string[][], vectors: DenseRows): AnchorHeads {
  const { width } = vectors;
  let row = 0;
  const means = groups.map(({ length }) => {
    const mean = new Float32Array(width + 1);
    for (const end = row + length; row < end; row++) addRow(mean, 0, 1 / length, vectors, row);
    return mean;
  });
  const [praise, complaints, ...facets] = means;
  const direction = praise.map((value, at) => value - complaints[at]);
  const [high, low] = [praise, complaints].map((values) => scoreDense(direction, { values, width }, 0));
  direction[width] = -(high + low) / 2;
  const usual = praise.map((_, at) => means.reduce((total, mean) => total + mean[at], 0) / means.length);
  return {
    sentiment: direction.map((weight) => (2 * weight) / (high - low || 1)),
    facets: facets.map((mean, facet) => {
      const own = mean.map((value, at) => value - usual[at]);
      const length = Math.hypot(...own);
      return own.map((value) => (groups[2 + facet].length > 0 ? value / length : 0));
    }),
  };
}
