import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CorrectionRequest } from '../../../shared/flow/corrections.ts';
import type { NO_ITEM } from '../../../shared/insights/schemas/figures.ts';
import type { StoredReview } from '../../../shared/insights/schemas/reviews.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { isOverall } from '../../../shared/text/facet-names.ts';
import { Button } from '../../parts/controls.tsx';
import { EvidenceText } from '../../parts/evidence-text.tsx';
import { overallFirst } from '../../parts/facet-tabs.tsx';
import { RatingButtons } from '../../parts/ratings.tsx';
import { canEdit } from '../../state/session.ts';
import { formatDay, labelOf } from '../../wording.ts';

interface ReviewProps {
  review: StoredReview;
  facets: Facet[];
  /** The facet that the list is about, whose passages alone are marked. */
  focus?: string;
  onCorrect(correction: CorrectionRequest): void;
}

/** Its own module would bring the schemas' library into the page. */
const UNNAMED: typeof NO_ITEM = '(no item)';

const SOURCES = { given: "the reviewer's own", predicted: 'estimated', corrected: 'corrected' };

function Editor({ review: { key: review, text, facets: rated }, facets, focus, onCorrect }: ReviewProps): JSX.Element {
  const inOrder = facets.toSorted((a, b) => Number(b.name === focus) - Number(a.name === focus));
  return (
    <ul class="editor entries">
      {inOrder.map(({ name: facet, scale }) => {
        const { score, source, passages = [] } = rated.find(({ name }) => name === facet) ?? {};
        return (
          <li key={facet} class="stack tight">
            <div class="row apart">
              <strong>{labelOf(facet)}</strong>
              <RatingButtons
                label={`Rating for ${labelOf(facet)}`}
                scale={scale}
                value={source === 'predicted' ? undefined : score}
                onChoose={(rating) => onCorrect({ review, facet, rating })}
              />
            </div>
            {!isOverall(facet) &&
              passages.map(({ start, end }) => (
                <p key={start} class="small">
                  <q dir="auto">{text.slice(start, end)}</q>{' '}
                  <Button kind="quiet" onClick={() => onCorrect({ review, facet, passage: { start, end } })}>
                    Not about {labelOf(facet)}
                  </Button>
                </p>
              ))}
          </li>
        );
      })}
    </ul>
  );
}

export function Review(props: ReviewProps): JSX.Element {
  const { review, focus } = props;
  const { item, date, segments, text, facets } = review;
  const [isEditing, setEditing] = useState(false);
  const shown = overallFirst(facets).filter(
    ({ name, mentioned, source }) => name === focus || mentioned || source !== 'predicted',
  );
  return (
    <li class="review stack tight">
      <p>
        {item !== UNNAMED && <strong>{item} </strong>}
        <span class="muted small">
          {[date && formatDay(date), ...Object.values(segments)].filter(Boolean).join(' · ')}
        </span>
      </p>
      <EvidenceText text={text} facets={facets} only={focus && !isOverall(focus) ? focus : undefined} />
      <div class="row apart">
        <ul class="badges">
          {shown.map(({ name, score, source }) => (
            <li
              key={name}
              class={`badge ${source === 'corrected' ? 'warn' : name === focus ? 'busy' : 'plain'}`}
              title={SOURCES[source]}
            >
              {labelOf(name)} <strong>{source === 'predicted' ? `about ${score.toFixed(1)}` : score}</strong>
              {source === 'corrected' && ', corrected'}
            </li>
          ))}
        </ul>{' '}
        {canEdit() && (
          <Button kind="quiet" onClick={() => setEditing(!isEditing)}>
            {isEditing ? 'Done' : 'Correct this'}
          </Button>
        )}
      </div>
      {isEditing && <Editor {...props} />}
    </li>
  );
}
