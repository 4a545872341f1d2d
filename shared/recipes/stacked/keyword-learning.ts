import { UNKNOWN } from '../../text/pair-table.ts';
import type { Corpus } from '../corpus.ts';
import type { Parser } from './parser.ts';
import { surprisesOf, type Targets } from './targets.ts';
import type { Words } from './terms.ts';

// A word belongs to a facet if the sentiment of the clauses that hold it tells how the facet departs from the review's
// other ratings: praise near "metro" goes with a location that is rated above the rest.

/** Enough reviews to find the words that matter. */
const MOST_REVIEWS = 15_000;
/** A word in more of the clauses than this is grammar, or the name of the item. */
const COMMONEST_SHARE = 0.2;
/** How many standard errors a word's effect must lie above none. */
const LEAST_EVIDENCE = 2.1;
/** Rare words are many, so more of them pass by chance: each tenfold step down the ranks adds this. */
const EVIDENCE_PER_DECADE = 1;
const LIKELY_RANKS = 150;
/** How large its effect must be, against that of the facet's most certain word. */
const LEAST_EFFECT = 0.4;
/** A word that says much more of another facet is left to that one. */
const RIVAL_SHARE = 0.85;
const MOST_LEARNED = 30;
const LENGTH_SLACK = 4;

/** The clauses of a sample of reviews, and which of them hold each common word. */
export interface ClauseIndex {
  rows: number[];
  /** The facets whose seed keywords each clause has, as bits. */
  seeded: number[];
  lengths: number[];
  /** By word id. */
  clausesOf: number[][];
  /** By word id: those of its clauses in which it is negated. */
  negatedIn: number[][];
}

export function indexClauses(corpus: Corpus, parser: Parser): ClauseIndex {
  const reader = parser.terms;
  const lists = (): number[][] => Array.from({ length: reader.layout.common / 2 }, () => []);
  const index: ClauseIndex = { rows: [], seeded: [], lengths: [], clausesOf: lists(), negatedIn: lists() };
  for (let row = 0; row < Math.min(corpus.size, MOST_REVIEWS); row++) {
    parser.read(corpus.load(row), corpus.language);
    const { clauses } = parser;
    for (let clause = 0; clause < clauses.count; clause++) {
      const number = index.rows.push(row) - 1;
      index.seeded.push(clauses.facets[clause]);
      index.lengths.push(clauses.starts[clause + 1] - clauses.starts[clause]);
      for (let token = clauses.starts[clause]; token < clauses.starts[clause + 1]; token++) {
        const term = reader.terms[token];
        if (term === UNKNOWN || term >= reader.layout.common) continue;
        if (index.clausesOf[term >> 1].at(-1) === number) continue;
        index.clausesOf[term >> 1].push(number);
        if (term & 1) index.negatedIn[term >> 1].push(number);
      }
    }
  }
  return index;
}

function sentimentsOf(
  { lengths, clausesOf, negatedIn }: ClauseIndex,
  termTones: (term: number) => number,
): Float32Array {
  const sums = new Float32Array(lengths.length);
  for (let id = 0; id < clausesOf.length; id++) {
    const [plain, negated] = [termTones(2 * id), termTones(2 * id + 1)];
    for (const clause of clausesOf[id]) sums[clause] += plain;
    for (const clause of negatedIn[id]) sums[clause] += negated - plain;
  }
  for (let clause = 0; clause < sums.length; clause++) sums[clause] /= Math.sqrt(lengths[clause] + LENGTH_SLACK);
  return sums;
}

/**
 * The regression of surprise on sentiment over some clauses. Its standard error is clustered by review, so that no
 * single review, however strong or repetitive, makes a keyword.
 */
function regress(
  clauses: number[],
  rows: number[],
  sentiments: Float32Array,
  surprises: Float32Array,
): { effect: number; evidence: number } {
  let product = 0;
  let square = 1e-9;
  let variance = 1e-9;
  let inReview = 0;
  let lastRow = -1;
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at];
    const row = rows[clause];
    if (row !== lastRow) {
      variance += inReview * inReview;
      inReview = 0;
      lastRow = row;
    }
    inReview += sentiments[clause] * surprises[row];
    product += sentiments[clause] * surprises[row];
    square += sentiments[clause] * sentiments[clause] * Number(surprises[row] !== 0);
  }
  return { effect: product / square, evidence: product / Math.sqrt(variance + inReview * inReview) };
}

const bar = (id: number): number => LEAST_EVIDENCE + EVIDENCE_PER_DECADE * Math.log10(1 + id / LIKELY_RANKS);

/** More keywords for each facet that `learns`, from the ratings of the `fitted` rows alone. */
export function learnKeywords(
  index: ClauseIndex,
  { vocabulary }: Words,
  termTones: (term: number) => number,
  targets: Targets,
  fitted: Int32Array,
  learns: boolean[],
): string[][] {
  const { rows, seeded, clausesOf } = index;
  const sentiments = sentimentsOf(index, termTones);
  // Evidence is at most the root of the number of clauses, which rules out most words at once.
  const wordIds = [...clausesOf.keys()].filter(
    (id) =>
      clausesOf[id].length >= bar(id) ** 2 &&
      clausesOf[id].length < COMMONEST_SHARE * rows.length &&
      /^\p{L}{2,}$|\p{Sc}/u.test(vocabulary.words[id]),
  );
  const surprises = learns.map((_, facet) => surprisesOf(targets, facet, fitted));
  const regressions = surprises.map((own) => wordIds.map((id) => regress(clausesOf[id], rows, sentiments, own)));
  const best = wordIds.map((_, at) => Math.max(...regressions.map((own) => own[at].evidence)));

  return learns.map((learner, facet) => {
    const candidates = regressions[facet]
      .flatMap((own, at) =>
        learner && own.evidence >= Math.max(bar(wordIds[at]), RIVAL_SHARE * best[at])
          ? [{ id: wordIds[at], ...own }]
          : [],
      )
      .sort((a, b) => b.evidence - a.evidence);
    const covered = new Set<number>();
    const learned: string[] = [];
    for (const { id } of candidates) {
      // "Distance" adds nothing once "walking" is in, so a word is judged on the clauses that no keyword has yet.
      const uncovered = clausesOf[id].filter((clause) => (seeded[clause] & (1 << facet)) === 0 && !covered.has(clause));
      const { effect, evidence } = regress(uncovered, rows, sentiments, surprises[facet]);
      if (evidence < bar(id) || effect < LEAST_EFFECT * candidates[0].effect) continue;
      if (learned.push(vocabulary.words[id]) === MOST_LEARNED) break;
      for (const clause of uncovered) covered.add(clause);
    }
    return learned;
  });
}
