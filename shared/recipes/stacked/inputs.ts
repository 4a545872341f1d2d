/**
 * The second stage's inputs for one review: a run that all facets share, then a short run for each facet. A model
 * file lists them by name, so one may be added or moved, but what a name stands for must stay.
 */

/** The whole-review model's first outputs tell whether the review passes each of this many levels. */
export const LEVELS = 4;

/** How much a column of the whole-review model raises all the levels together. */
export function toneOf({ weights, outputs }: { weights: ArrayLike<number>; outputs: number }, column: number): number {
  let tone = 0;
  for (let level = 0; level < LEVELS; level++) tone += weights[column * outputs + level];
  return tone;
}

/** Each name's place in its run. */
export const placesOf = <Name extends string>(names: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name, place) => [name, place])) as Record<Name, number>;

/** The tone model reads these. The first of any ordinal model's inputs is its prior, in stars. */
// biome-ignore format: a line for each kind
export const TONE_INPUTS = [
  'clauseTone',
  'levelScore0', 'levelScore1', 'levelScore2', 'levelScore3',
  'levelChance0', 'levelChance1', 'levelChance2', 'levelChance3',
  'praise', 'blame', 'balance', 'titleValence', 'negators',
  'meanSentiment', 'mixed',
  'length', 'openingLength', 'brevity',
  'allTextScores', 'allTextResiduals',
  'otherLanguage', 'otherLanguageTone',
] as const;

/** After these come the whole-review model's residuals, one for each facet. */
const SHARED_INPUTS = [...TONE_INPUTS, 'tone'] as const;

// biome-ignore format: a line for each kind
const OWN_INPUTS = [
  'prior', 'sentiment', 'mentions', 'mentionShare', 'plainComplaint',
  'mentioned', 'textPraise', 'textBlame', 'nearValence',
  'textScore', 'textResidual',
] as const;

export const SHARED = placesOf(SHARED_INPUTS);
export const RESIDUALS = SHARED_INPUTS.length;
export const OWN = placesOf(OWN_INPUTS);
export const OWN_WIDTH = OWN_INPUTS.length;

/** Where a facet's own run begins. */
export const ownStart = (facet: number, facetCount: number): number => RESIDUALS + facetCount + facet * OWN_WIDTH;
export const inputWidth = (facetCount: number): number => ownStart(facetCount, facetCount);

export const residualName = (facet: number): string => `residual${facet}`;

/** What a facet's ordinal model reads: its own run, and then the shared one. */
export const facetInputNames = (facetCount: number): string[] => [
  ...OWN_INPUTS,
  ...SHARED_INPUTS,
  ...Array.from({ length: facetCount }, (_, facet) => residualName(facet)),
];

/** Copies a facet's inputs from a review's, which begin at `all[from]`, to `own[to]` on. */
export function gatherInputs(
  all: Float32Array,
  from: number,
  facet: number,
  facetCount: number,
  own: Float32Array,
  to: number,
): void {
  const start = from + ownStart(facet, facetCount);
  for (let at = 0; at < OWN_WIDTH; at++) own[to + at] = all[start + at];
  for (let at = 0; at < RESIDUALS + facetCount; at++) own[to + OWN_WIDTH + at] = all[from + at];
}
