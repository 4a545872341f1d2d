/** The inputs with which a review's own ratings inform its other facets. */

import type { OrdinalModel } from '../../learn/ordinal.ts';
import { OWN, ownStart, placesOf, SHARED } from './inputs.ts';
import type { FacetModels } from './parameters.ts';
import { facetPrior, MIDDLE } from './prior.ts';

// biome-ignore format: a line for each kind
export const INFORMED_INPUTS = [
  'prior',
  'given', 'givenSquared', 'givenCubed', 'overall', 'givenIfMany', 'givenIfMentioned',
  'textEstimate', 'tone', 'sentiment', 'mentions',
] as const;

const AT = placesOf(INFORMED_INPUTS);

/** A review's ratings, as one facet may see them: never its own. */
export class GivenRatings {
  /** The facets that they are of, as bits. */
  facets = 0;
  /** How many there are besides the overall one. */
  others = 0;
  private total = 0;
  /** In stars. NaN if there is none. */
  private overall = Number.NaN;
  private overallFacet = -1;

  /** `stars` are by facet, and NaN where there is no rating. `overallFacet` is an index, or -1. */
  gather(stars: Float32Array, facet: number, overallFacet: number): void {
    this.forgetOthers();
    this.facets = 0;
    this.overall = Number.NaN;
    this.overallFacet = overallFacet;
    for (let other = 0; other < stars.length; other++) {
      if (other === facet || Number.isNaN(stars[other])) continue;
      this.facets |= 1 << other;
      if (other === overallFacet) this.overall = stars[other];
      else {
        this.others++;
        this.total += stars[other];
      }
    }
  }

  /** The model that can use most of these ratings, if any can. They are then narrowed to those that it uses. */
  choose({ withOverall, withOthers }: FacetModels): OrdinalModel | undefined {
    if (this.others > 0 && withOthers) return withOthers;
    this.forgetOthers();
    return Number.isNaN(this.overall) ? undefined : withOverall;
  }

  private forgetOthers(): void {
    this.facets &= 1 << this.overallFacet;
    this.others = 0;
    this.total = 0;
  }

  /**
   * Writes that model's inputs at `into[to]`. The review's own begin at `inputs[from]`, and `textEstimate` is the
   * facet's score from the text alone, in stars.
   */
  write(
    inputs: Float32Array,
    from: number,
    facet: number,
    facetCount: number,
    textEstimate: number,
    into: Float32Array,
    to: number,
  ): void {
    const hasOverall = !Number.isNaN(this.overall);
    const count = this.others + Number(hasOverall);
    const mean = (this.total + (hasOverall ? this.overall : 0)) / count;
    const given = mean - MIDDLE;
    const own = from + ownStart(facet, facetCount);
    const [sentiment, mentions] = [inputs[own + OWN.sentiment], inputs[own + OWN.mentions]];
    into[to + AT.prior] = facetPrior(inputs, from, own, mean, true);
    into[to + AT.given] = given;
    into[to + AT.givenSquared] = given * given;
    into[to + AT.givenCubed] = given * given * given;
    into[to + AT.overall] = hasOverall ? this.overall - mean : 0;
    into[to + AT.givenIfMany] = (mean - inputs[from + SHARED.tone]) * (1 - 1 / count);
    into[to + AT.givenIfMentioned] = given * mentions;
    into[to + AT.textEstimate] = textEstimate;
    into[to + AT.tone] = inputs[from + SHARED.tone];
    into[to + AT.sentiment] = sentiment;
    into[to + AT.mentions] = mentions;
  }
}

/** The facet whose rating is the overall one: the first of those in `overall`, or -1. */
export const firstOverall = (overall: number): number => 31 - Math.clz32(overall & -overall);
