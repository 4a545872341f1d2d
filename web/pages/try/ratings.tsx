import type { JSX } from 'preact';
import type { FacetResult } from '../../../shared/model/result.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { CaveatBadge, CaveatNotes } from '../../parts/caveat.tsx';
import { Card } from '../../parts/layout.tsx';
import { Histogram, Stars, topOf } from '../../parts/ratings.tsx';
import { labelOf, percent } from '../../wording.ts';

export type Rated = Facet & FacetResult;

function RatingRow({ name, scale, rating, label, probabilities, caveat }: Rated): JSX.Element {
  // A model that is unchecked, or no better than guessing, has no right to be sure.
  const chances = caveat ? undefined : probabilities;
  return (
    <li>
      <div>
        <h3>{labelOf(name)}</h3>
        {chances && <p class="muted small">{`${percent(chances[scale.points.indexOf(rating)])} sure`}</p>}
        <CaveatBadge caveat={caveat} />
      </div>
      <div class="row unbroken">
        <strong>
          {label ?? rating}
          {!label && <span class="muted">/{topOf(scale)}</span>}
        </strong>
        <Stars value={rating} scale={scale} />
      </div>
      {chances && <Histogram scale={scale} values={chances} marked={rating} />}
    </li>
  );
}

const GROUPS = [
  { mentioned: true, title: 'Mentioned', about: 'The stars that this reviewer would probably give.' },
  { mentioned: false, title: 'Not mentioned', about: 'Estimated from the tone of the review as a whole.' },
];

export function Ratings({ facets }: { facets: Rated[] }): JSX.Element {
  return (
    <>
      {GROUPS.map(({ mentioned, ...words }) => {
        const members = facets.filter((facet) => facet.mentioned === mentioned);
        return (
          members.length > 0 && (
            <div key={words.title} class={mentioned ? undefined : 'unmentioned'}>
              <Card {...words}>
                <ul class="ratings">
                  {members.map((facet) => (
                    <RatingRow key={facet.name} {...facet} />
                  ))}
                </ul>
              </Card>
            </div>
          )
        );
      })}
      <CaveatNotes of={facets} />
    </>
  );
}

/** The ratings in one sentence, for a screen reader. */
export const announcementOf = (facets: Rated[]): string =>
  facets
    .filter(({ mentioned }) => mentioned)
    .map(({ name, scale, rating, label }) => `${labelOf(name)}: ${label ?? `${rating} out of ${topOf(scale)}`}.`)
    .join(' ') || 'The review mentions no facet.';
