/** How often a sentence that a scorecard would file as praise or as a complaint was labelled the other way. */
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { Model } from '../../shared/index.ts';
import type { Sentence } from '../accuracy/measures.ts';
import { percent, whole } from '../figures.ts';
import { withoutRatings } from './asking.ts';

export async function quotesTable(scratch: string, model: Model, sentences: Sentence[]): Promise<string> {
  // Each sentence is an item, so that every one that can be quoted is.
  const reviews = sentences.map(({ text }, at) => ({ id: `s${at}`, item: `s${at}`, text, ratings: {} }));
  const { scorecards } = await withoutRatings(scratch, model, reviews, (insights) =>
    insights.ask('scorecards', { limit: 10_000 }),
  );
  const sides = [
    ['negative', 'Complaints', 'n', 'p'],
    ['positive', 'Praise', 'p', 'n'],
  ] as const;
  const rows = sides.map(([way, name, right, wrong]) => {
    const labels = scorecards.flatMap(({ item, facets }) =>
      facets.flatMap(
        (facet) =>
          (facet.snippets[way].length > 0 && sentences[Number(item.slice(1))].labels[facet.name]?.at(-1)) || [],
      ),
    );
    const shareOf = (label: string): string =>
      percent(labels.filter((other) => other === label).length / labels.length);
    return [name, whole(labels.length), shareOf(right), shareOf(wrong)];
  });
  return markdownTable(['Quoted as', 'Labelled sentences', 'Labelled so', 'Labelled the opposite'], rows);
}
