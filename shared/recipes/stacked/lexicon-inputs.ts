/** The inputs that come from the lexicon and from lengths. */
import { OWN, ownStart, SHARED } from './inputs.ts';
import { sumNearKeywords } from './near-keywords.ts';
import type { Parser } from './parser.ts';

/** The first tokens of a review, where its title is. */
const TITLE_TOKENS = 10;
/** Valence sums are divided by the root of their text's length plus this. */
const LENGTH_SLACK = 10;
/** Valence near keywords counts for half of its most at this sum. */
const NEAR_SLACK = 3;

/** `inputs` must be zero. `tokenCounts` is working space, with a place for each facet. */
export function writeLexiconInputs({ terms, clauses }: Parser, inputs: Float32Array, tokenCounts: Int32Array): void {
  const { valences, count, negators, opening } = terms;
  const facetCount = tokenCounts.length;
  for (let facet = 0; facet < facetCount; facet++) tokenCounts[facet] = 0;
  let allPraise = 0;
  let allBlame = 0;
  for (let clause = 0; clause < clauses.count; clause++) {
    const end = clauses.starts[clause + 1];
    let net = 0;
    let gross = 0;
    for (let token = clauses.starts[clause]; token < end; token++) {
      net += valences[token];
      gross += Math.abs(valences[token]);
    }
    allPraise += (gross + net) / 2;
    allBlame += (gross - net) / 2;
    for (let facets = clauses.facets[clause]; facets !== 0; facets &= facets - 1) {
      const facet = 31 - Math.clz32(facets & -facets);
      const own = ownStart(facet, facetCount);
      inputs[own + OWN.textPraise] += (gross + net) / 2;
      inputs[own + OWN.textBlame] += (gross - net) / 2;
      inputs[own + OWN.nearValence] += sumNearKeywords(valences, clauses, clause, facet);
      tokenCounts[facet] += end - clauses.starts[clause];
    }
  }
  for (let facet = 0; facet < facetCount; facet++) {
    if (tokenCounts[facet] === 0) continue;
    const own = ownStart(facet, facetCount);
    const length = Math.sqrt(tokenCounts[facet] + LENGTH_SLACK);
    inputs[own + OWN.textPraise] /= length;
    inputs[own + OWN.textBlame] /= length;
    inputs[own + OWN.nearValence] /= Math.abs(inputs[own + OWN.nearValence]) + NEAR_SLACK;
    inputs[own + OWN.mentioned] = 1;
  }
  let title = 0;
  for (let token = 0; token < Math.min(count, TITLE_TOKENS); token++) title += valences[token];
  const length = Math.sqrt(count + LENGTH_SLACK);
  inputs[SHARED.praise] = allPraise / length;
  inputs[SHARED.blame] = allBlame / length;
  inputs[SHARED.balance] = (allPraise - allBlame) / (allPraise + allBlame + 4);
  inputs[SHARED.titleValence] = title / (Math.abs(title) + 4);
  inputs[SHARED.negators] = negators / length;
  inputs[SHARED.length] = Math.log(count - opening + 3);
  inputs[SHARED.openingLength] = Math.log(opening + 3);
}
