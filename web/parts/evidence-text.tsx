import type { JSX } from 'preact';
import type { Evidence } from '../../shared/model/result.ts';
import { isOverall } from '../../shared/text/facet-names.ts';
import { labelOf } from '../wording.ts';
import type { Tone } from './layout.tsx';

type Span = Omit<Evidence, 'text'>;
type Passage = Span & { facet: string };

/** A sentiment nearer to zero than this is shown as neutral. */
const NEUTRAL = 0.1;

export const toneOf = (sentiment: number): Tone =>
  sentiment >= NEUTRAL ? 'good' : sentiment <= -NEUTRAL ? 'bad' : 'plain';
const SIGNS: Partial<Record<Tone, string>> = { good: '+\u00a0', bad: '−\u00a0' };

/** Facets' passages may overlap, so the text is cut at every passage's ends. Each is named where it ends. */
function highlight(text: string, passages: Passage[]): (JSX.Element | string)[] {
  const cuts = [...new Set([0, text.length, ...passages.flatMap(({ start, end }) => [start, end])])];
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const piece = text.slice(cuts[index], to);
    const covering = passages.filter(({ start, end }) => start < to && to <= end);
    if (covering.length === 0) return piece;
    const sentiment = covering.reduce((sum, passage) => sum + passage.sentiment, 0) / covering.length;
    const ending = covering
      .filter(({ end }) => end === to)
      .map(({ facet, sentiment }) => ({ facet, tone: toneOf(sentiment) }));
    return (
      <mark class={toneOf(sentiment)}>
        {piece}
        {ending.map(({ facet, tone }) => (
          <small class={tone}>{`${SIGNS[tone] ?? ''}${labelOf(facet)} `}</small>
        ))}
      </mark>
    );
  });
}

interface EvidenceTextProps {
  text: string;
  facets: { name: string; passages: Span[] }[];
  /** Marks this facet's passages and no others. */
  only?: string;
}

export function EvidenceText({ text, facets, only }: EvidenceTextProps): JSX.Element {
  const all = facets.flatMap(({ name, passages }) => passages.map((passage) => ({ ...passage, facet: name })));
  // Every sentence is evidence for the overall rating, which would only crowd the other facets' names.
  const specific = all.filter(({ facet }) => !isOverall(facet));
  const shown = only ? all.filter(({ facet }) => facet === only) : specific.length > 0 ? specific : all;
  return (
    <p class="evidence" dir="auto">
      {highlight(text, shown)}
    </p>
  );
}
