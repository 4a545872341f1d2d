/** The reviews of an item that its phrases and snippets are drawn from, cut down to their evidence. */

import type { FacetResult, ReviewId } from '../model/result.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';

export const SAMPLE_SIZE = 1000;
/** How many passages to ask the model for, for each facet of each review. */
export const SAMPLE_EVIDENCE = 4;
/** Text without full stops makes passages of any length. Such a one is no snippet, and would be slow to tag. */
const LONGEST_PASSAGE = 600;
const LONGEST_ID = 200;

export interface SampledPassage {
  text: string;
  /** The indices of the facets that it is evidence for, and its sentiment towards each. */
  facets: number[];
  sentiments: number[];
}

export interface SampledReview {
  row: number;
  id?: ReviewId;
  passages: SampledPassage[];
}

/**
 * A SampledReview as JSON. That takes a fraction of the memory, and holds no slice of a string, which would keep alive
 * the whole stretch of the file that it was cut from.
 */
export interface SampleEntry {
  row: number;
  json: string;
}

/** The sample is the rows with the lowest of these, so it is spread over the file and the same however that is cut. */
function lot(row: number): number {
  const mixed = Math.imul(row, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
}

export function trimSample(sample: SampleEntry[]): SampleEntry[] {
  return sample.toSorted((a, b) => lot(a.row) - lot(b.row)).slice(0, SAMPLE_SIZE);
}

export const readSample = (sample: SampleEntry[]): SampledReview[] =>
  trimSample(sample).map(({ json }) => JSON.parse(json));

export function sampleEntry(
  { row, id }: ReviewRow,
  results: Record<string, FacetResult>,
  facets: Facet[],
): SampleEntry {
  const passages = new Map<string, SampledPassage>();
  for (const [facet, { name }] of facets.entries()) {
    for (const { text, sentiment } of results[name].evidence ?? []) {
      if (text.length > LONGEST_PASSAGE) continue;
      const passage = passages.get(text) ?? { text, facets: [], sentiments: [] };
      if (passage.facets.includes(facet)) continue;
      passage.facets.push(facet);
      passage.sentiments.push(sentiment);
      passages.set(text, passage);
    }
  }
  const review: SampledReview = {
    row,
    id: String(id).length > LONGEST_ID ? undefined : id,
    passages: [...passages.values()],
  };
  return { row, json: JSON.stringify(review) };
}
