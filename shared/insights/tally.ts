/** All that scorecards need to know of rated rows. The tallies of a file's parts merge into the tally of the file. */
import { createHash } from 'node:crypto';
import type { Model } from '../model/model.ts';
import type { Result } from '../model/result.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';
import { addRating, emptyFacetTally, type FacetTally, mergeFacetTally } from './facet-tally.ts';
import { figuresOf } from './figures.ts';
import { type FacetProfile, facetProfiles } from './profile.ts';
import type { Standing } from './ranking.ts';
import { SAMPLE_SIZE, type SampleEntry, sampleEntry, trimSample } from './sample.ts';

export const NO_ITEM = '(no item)';
const LONGEST_NAME = 200;

export interface ItemTally {
  item: string;
  reviews: number;
  facets: FacetTally[];
  sample: SampleEntry[];
}

/** A name too long for a page of a ranking, or for a URL, is cut short and still told from every other. */
export function itemOf({ item }: ReviewRow): string {
  if (!item) return NO_ITEM;
  if (item.length <= LONGEST_NAME) return item;
  const digest = createHash('sha256').update(item).digest('hex').slice(0, 12);
  return `${[...item.slice(0, LONGEST_NAME)].slice(0, -20).join('')}… ${digest}`;
}

export class Tallies {
  readonly items = new Map<string, ItemTally>();
  readonly #facets: FacetProfile[];

  constructor(model: Model) {
    this.#facets = facetProfiles(model);
  }

  /** A row that the model could not read still counts with the ratings that it gives. With none, it is left out. */
  addRows(rows: ReviewRow[], results: Result[]): void {
    for (const [index, row] of rows.entries()) {
      const result = results[index];
      const predicted = 'facets' in result ? result.facets : undefined;
      if (!predicted && row.given.every((rating) => rating === undefined)) continue;
      const tally = this.#tallyOf(itemOf(row));
      tally.reviews++;
      for (const [at, { name, scale }] of this.#facets.entries()) {
        addRating(tally.facets[at], scale, row.given[at], predicted?.[name]);
      }
      if (predicted) addToSample(tally, [sampleEntry(row, predicted, this.#facets)]);
    }
  }

  merge(others: ItemTally[]): void {
    for (const other of others) {
      const tally = this.#tallyOf(other.item);
      tally.reviews += other.reviews;
      for (const [at, facet] of tally.facets.entries()) mergeFacetTally(facet, other.facets[at]);
      addToSample(tally, other.sample);
    }
  }

  /** For each facet, the figures of each item that has a rating for it. */
  standings(): Standing[][] {
    const standings = this.#facets.map((): Standing[] => []);
    for (const { item, facets } of this.items.values()) {
      for (const [facet, figures] of figuresOf(facets, this.#facets).entries()) {
        if (figures) standings[facet].push({ item, ...figures });
      }
    }
    return standings;
  }

  #tallyOf(name: string): ItemTally {
    let tally = this.items.get(name);
    if (!tally) {
      const facets = this.#facets.map(({ scale }) => emptyFacetTally(scale));
      tally = { item: structuredClone(name), reviews: 0, facets, sample: [] };
      this.items.set(tally.item, tally);
    }
    return tally;
  }
}

function addToSample(tally: ItemTally, reviews: SampleEntry[]): void {
  tally.sample.push(...reviews);
  if (tally.sample.length > 2 * SAMPLE_SIZE) tally.sample = trimSample(tally.sample);
}
