import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Summary } from '../../../shared/insights/schemas/scorecard.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { Button } from '../../parts/controls.tsx';
import { EvidenceText } from '../../parts/evidence-text.tsx';
import { FacetTabs } from '../../parts/facet-tabs.tsx';
import { Card, Empty, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { RatingButtons } from '../../parts/ratings.tsx';
import { canEdit } from '../../state/session.ts';
import { labelOf } from '../../wording.ts';
import { Retrain } from '../files/run-progress.tsx';
import type { PageProps } from '../page.tsx';
import { StoreView } from '../store-view.tsx';
import { type SampleRating, useSample } from './use-sample.ts';

/** Ten ratings give a figure, and this many one that is worth quoting. */
const ENOUGH = 50;

/** A digit is the point of that number, and 0 is 10 where the scale has no 0. */
const pointOf = ({ points }: Facet['scale'], key: string): number | undefined =>
  points.find((point) => String(point) === key) ?? points.find((point) => point === 10 && key === '0');

function Rater({ facet: { name, scale }, sample }: { facet: Facet; sample: SampleRating }): JSX.Element {
  const { review, rated, canUndo, answer, undo } = sample;
  useLayoutEffect(() => {
    function onKey({ key, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || (target as Element).closest('input, select, dialog')) return;
      const point = pointOf(scale, key);
      if (point !== undefined || key.toLowerCase() === 'n') answer(point);
      if (key.toLowerCase() === 'u') undo();
    }
    addEventListener('keydown', onKey);
    return (): void => removeEventListener('keydown', onKey);
  });
  useLayoutEffect(() => void scrollTo(0, 0), [review?.key]);
  return (
    <Card
      title={`How does this review rate ${labelOf(name)}?`}
      about="Press a number. N is for a review that does not say, and U undoes."
    >
      <div class="row answers">
        <RatingButtons label="Your rating" scale={scale} onChoose={answer} />
        <Button onClick={() => answer()}>It does not say</Button>
        <Button inactive={!canUndo} onClick={undo}>
          Undo
        </Button>
      </div>
      <label class="field">
        <span>
          {rated < ENOUGH
            ? `${rated} rated, of the ${ENOUGH} that make a good check`
            : `${rated} rated. Retrain to see the result in Models.`}
        </span>
        <progress value={rated} max={ENOUGH} />
      </label>
      <div aria-live="polite">
        {review ? (
          <EvidenceText
            text={review.text}
            facets={[{ name, passages: review.passages.map((span) => ({ ...span, sentiment: 0 })) }]}
          />
        ) : (
          'No more reviews mention it.'
        )}
      </div>
    </Card>
  );
}

function FacetSample({ dataset, facet }: { dataset: string; facet: Facet }): JSX.Element {
  return <Loaded from={useSample(dataset, facet.name)}>{(sample) => <Rater facet={facet} sample={sample} />}</Loaded>;
}

function Sampling({ dataset, place, summary: { facets } }: PageProps & { summary: Summary }): JSX.Element {
  const facet =
    facets.find(({ name }) => name === place.facet) ??
    facets.find(({ caveat }) => caveat === 'unmeasured') ??
    facets[0];
  return (
    <>
      <FacetTabs facets={facets} place={{ ...place, facet: facet.name }} />
      <FacetSample key={facet.name} dataset={dataset.name} facet={facet} />
    </>
  );
}

export function SamplePage(props: PageProps): JSX.Element {
  const about =
    "The reviews are picked at random and the model's own rating is hidden, so your ratings are a fair check of it.";
  return (
    <Page title="Rate a sample" about={about} actions={<Retrain dataset={props.dataset} />}>
      {canEdit() ? (
        <StoreView {...props}>{(summary) => <Sampling {...props} summary={summary} />}</StoreView>
      ) : (
        <Empty title="Your key cannot change ratings" />
      )}
    </Page>
  );
}
