/**
 * The heads that read one span. Nobody has labelled spans, so the word-based reading teaches them, and the encoder
 * carries the lesson to other words and other languages.
 */
import { addRow, type DenseRows, scoreDense } from '../../learn/dense.ts';
import { fitDense } from '../../learn/dense-fit.ts';
import type { Fold } from '../stacked/fold.ts';
import { ClauseSentiments } from '../stacked/sentiment.ts';
import { type AnchorHeads, anchorHeadsOf } from './anchors.ts';
import { centred, type EncodedReview } from './encoded-review.ts';
import { overlaps } from './overlaps.ts';
import { isListed } from './parameters.ts';

/** So many spans settle a head's few hundred weights. */
const MOST_SPANS = 16_000;
const MENTION_PENALTY = 0.3;
/** In a language with no keywords of its own, a span this near a facet's English ones is taught to speak of it. */
const LEAST_COSINE = 0.18;
const SENTIMENT_PENALTY = 0.5;
/** What a span's sentiment is taught to be: tanh of these shares of the words', the anchors' and the ratings' verdicts. */
const WORDS_SHARE = 1;
const ANCHOR_SHARE = 0.6;
const RATINGS_SHARE = 0.3;
/** The words' verdict on a span is clear past this. */
const CLEAR = 0.3;

/** The spans of the first rows, which are a random sample. */
export class SpanSample {
  readonly centre: Float32Array;
  private readonly reviews: EncodedReview[] = [];
  private readonly spans: DenseRows;
  private readonly anchors: AnchorHeads;
  private readonly mentionHeads = new Map<string, Float32Array[]>();

  constructor(reviews: EncodedReview[], anchors: string[][], anchorVectors: Int8Array, width: number) {
    let count = 0;
    for (const review of reviews) {
      if (count >= MOST_SPANS) break;
      this.reviews.push(review);
      count += review.starts.length - 1;
    }
    const vectors = new Int8Array(Buffer.concat(this.reviews.map((review) => Buffer.from(review.vectors))));
    this.centre = new Float32Array(width);
    const units = centred(vectors, this.centre);
    for (let span = 0; span < count; span++) addRow(this.centre, 0, 1 / count, units, span);
    this.spans = centred(vectors, this.centre);
    this.anchors = anchorHeadsOf(anchors, centred(anchorVectors, this.centre));
  }

  /** Keywords teach these, and no rating, so folds with the same keywords share them. */
  fitMentions(fold: Fold, facetCount: number): Float32Array[] {
    const { parser } = fold;
    const keywords = JSON.stringify(fold.changes);
    const known = this.mentionHeads.get(keywords);
    if (known) return known;
    const targets = Array.from({ length: facetCount }, () => this.blankTargets());
    this.forEachOverlap(fold, (span, clause) => {
      const { clauses, languages, language } = parser;
      const hasKeywords = isListed(languages[language]);
      // The anchors teach less well than keywords do, so they teach only if the commonest language has none.
      if (!hasKeywords && language > 0) return;
      for (const [facet, own] of targets.entries()) {
        // A head that is taught nothing gives every span an even chance, which suits the overall facet.
        if (clauses.overall & (1 << facet)) continue;
        const isNear = !hasKeywords && scoreDense(this.anchors.facets[facet], this.spans, span) > LEAST_COSINE;
        own[span] = Number(own[span] === 1 || isNear || clauses.speaksOf(clause, facet));
      }
    });
    const heads = fitDense(this.spans, targets, { loss: 'logistic', penalty: MENTION_PENALTY });
    this.mentionHeads.set(keywords, heads);
    return heads;
  }

  /** `toneHead` is what the fold's ratings make of a vector. */
  fitSentiment(fold: Fold, toneHead: Float32Array): Float32Array[] {
    const words = new ClauseSentiments(fold.parser, fold.models);
    const [targets, fitted] = [this.blankTargets(), new Set(fold.fitted)];
    this.forEachOverlap(fold, (span, clause, share, row) => {
      if (!fitted.has(row)) return;
      if (clause === 0) words.read();
      targets[span] = (targets[span] || 0) + share * words.general(clause);
    });
    const anchorShare = ANCHOR_SHARE * this.trustInAnchors(targets);
    const taught = targets.map((own, span) => {
      const [anchored, rated] = [this.anchors.sentiment, toneHead].map((head) => scoreDense(head, this.spans, span));
      return (1 + Math.tanh(WORDS_SHARE * own + anchorShare * anchored + RATINGS_SHARE * rated)) / 2;
    });
    return fitDense(this.spans, [taught], { loss: 'logistic', penalty: SENTIMENT_PENALTY });
  }

  /**
   * From 0, if the anchors agree with the words' clear verdicts no more than a coin would, to 1 at three in four. The
   * anchors are English, which some encoders do not read. With no verdicts to go by, they are trusted.
   */
  private trustInAnchors(verdicts: Float32Array): number {
    const [counts, agreed] = [
      [5, 5],
      [5, 5],
    ];
    for (const [span, verdict] of verdicts.entries()) {
      if (!(Math.abs(verdict) > CLEAR)) continue;
      counts[Number(verdict > 0)]++;
      agreed[Number(verdict > 0)] += Number(verdict * scoreDense(this.anchors.sentiment, this.spans, span) > 0);
    }
    return Math.max(0, Math.min(1, 2 * (agreed[0] / counts[0] + agreed[1] / counts[1] - 1)));
  }

  private blankTargets(): Float32Array {
    return new Float32Array(this.spans.values.length / this.spans.width).fill(Number.NaN);
  }

  /** Parses each review, and visits each span with each clause that holds a `share` of its tokens. */
  private forEachOverlap(
    { corpus, parser }: Fold,
    visit: (span: number, clause: number, share: number, row: number) => void,
  ): void {
    let first = 0;
    for (const [row, { starts }] of this.reviews.entries()) {
      parser.read(corpus.load(row), corpus.language);
      for (const { span, clause, ofSpan } of overlaps(starts, parser.clauses)) visit(first + span, clause, ofSpan, row);
      first += starts.length - 1;
    }
  }
}
