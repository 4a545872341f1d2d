import type { JSX } from 'preact';
import type { Phrase, Snippet } from '../../shared/insights/schemas/figures.ts';
import type { Query } from '../../shared/insights/schemas/questions.ts';
import type { FacetCard } from '../../shared/insights/schemas/scorecard.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { reviewLink, reviewsLink } from '../state/insights.ts';
import type { Place } from '../state/place.ts';
import { labelOf } from '../wording.ts';
import { toneOf } from './evidence-text.tsx';
import { Card, type Tone } from './layout.tsx';

/** It opens its whole review. Those of a batch that facetrate 0.1 stored cannot, and name their row. */
export function Quote({ snippet, place }: { snippet: Snippet; place: Place }): JSX.Element {
  const { text, sentiment, key, row } = snippet;
  return (
    <blockquote class={toneOf(sentiment)} dir="auto">
      {key === undefined ? `${text} (row ${row})` : <a href={reviewLink(place, key)}>{text}</a>}
    </blockquote>
  );
}

interface PhrasesProps {
  phrases: Phrase[];
  tone: Tone;
  place: Place;
  /** The reviews that the phrases are from. */
  among: Query<'reviews'>;
}

export function Phrases({ phrases, tone, place, among }: PhrasesProps): JSX.Element | null {
  if (phrases.length === 0) return null;
  // "Friendly staff" also counts "the staff were friendly", so only its opinion can be searched for.
  function linkFor(phrase: string): string {
    const word = phrase.split(' ').at(-2) ?? phrase;
    return reviewsLink(place, `${tone === 'good' ? 'Praise' : 'Complaints'} with "${word}"`, {
      ...among,
      says: tone === 'good' ? 'praise' : 'complaint',
      word,
    });
  }
  return (
    <ul class="badges">
      {phrases.map(({ phrase, count }) => (
        <li key={phrase}>
          <a class={`badge ${tone}`} href={linkFor(phrase)}>
            {phrase} <strong>{formatCount(count)}</strong>
          </a>
        </li>
      ))}
    </ul>
  );
}

const SIDES = [
  { side: 'positive', tone: 'good', title: 'Praise' },
  { side: 'negative', tone: 'bad', title: 'Complaints' },
] as const;

interface OpinionsProps {
  facet: FacetCard;
  sampled: number;
  place: Place;
}

/** What is said for and against one facet. */
export function Opinions({ facet: { name, phrases, snippets }, sampled, place }: OpinionsProps): JSX.Element {
  return (
    <div class="columns">
      {SIDES.map(({ side, tone, title }) => (
        <Card
          key={side}
          title={`${title}: ${labelOf(name)}`}
          about={`The commonest phrases in ${countOf(sampled, 'review')}, and some examples.`}
        >
          <Phrases
            phrases={phrases[side]}
            tone={tone}
            place={place}
            among={{ facet: name, ...(place.item !== undefined && { item: place.item }) }}
          />
          {snippets[side].map((snippet) => (
            <Quote snippet={snippet} place={place} />
          ))}
          {phrases[side].length + snippets[side].length === 0 && <p class="muted">None were found.</p>}
        </Card>
      ))}
    </div>
  );
}
