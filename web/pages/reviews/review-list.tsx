import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Correction, CorrectionRequest } from '../../../shared/flow/corrections.ts';
import type { Query } from '../../../shared/insights/schemas/questions.ts';
import type { ReviewPage, StoredReview } from '../../../shared/insights/schemas/reviews.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { Button } from '../../parts/controls.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { Notice } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { Pager } from '../../parts/table.tsx';
import { useAction, useLoading } from '../../state/loading.ts';
import { client } from '../../state/session.ts';
import { Review } from './review.tsx';

const PAGE_SIZE = 20;
/** A browser builds the file in memory. The CLI has no such limit. */
const MOST_DOWNLOADED = 20_000;

interface ReviewListProps {
  dataset: string;
  facets: Facet[];
  query: Query<'reviews'>;
  onTurn(start: number): void;
}

function rowOf({ id, item, date, segments, text, facets }: StoredReview): Record<string, string | number | undefined> {
  const ratings = facets.flatMap(({ name, score, source }) => [
    [`${name}_score`, score],
    [`${name}_source`, source],
  ]);
  return { ...segments, id, item, date, text, ...Object.fromEntries(ratings) };
}

async function loadRows(dataset: string, query: Query<'reviews'>): Promise<ReturnType<typeof rowOf>[]> {
  const reviews: StoredReview[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.insights(dataset).ask('reviews', { ...query, limit: 1000, cursor });
    reviews.push(...page.reviews);
    cursor = page.next;
  } while (cursor);
  return reviews.map(rowOf);
}

export function ReviewList({ dataset, facets, query, onTurn }: ReviewListProps): JSX.Element {
  const { cursor, ...subject } = query;
  const load = async (): Promise<ReviewPage & { start: number }> => ({
    start: Number(cursor ?? 0),
    ...(await client.insights(dataset).ask('reviews', { ...query, limit: PAGE_SIZE })),
  });
  const loading = useLoading(load, [subject], { changes: [cursor] });
  const [latest, setLatest] = useState<Correction>();
  const correcting = useAction([query]);
  const top = useRef<HTMLDivElement>(null);
  const correct = (request: CorrectionRequest): unknown =>
    correcting.run(async () => setLatest(await client.correct(dataset, request)));
  const undo = ({ id }: Correction): unknown =>
    correcting.run(() => client.undoCorrection(dataset, id).then(() => setLatest(undefined)));
  function turn(start: number): void {
    onTurn(start);
    setLatest(undefined);
    top.current?.scrollIntoView({ block: 'center' });
  }
  return (
    <div class="stack">
      <Loaded from={loading}>
        {({ reviews, total, start }) => (
          <>
            <div class="row apart" ref={top}>
              <p class="muted" role="status">
                {total > 0 ? countOf(total, 'review') : 'No review matches.'}
              </p>
              {total > 1 && total <= MOST_DOWNLOADED && (
                <DownloadCsv name="reviews" rows={() => loadRows(dataset, subject)} />
              )}
              {total > MOST_DOWNLOADED && (
                <p class="muted small">{`Filter to ${formatCount(MOST_DOWNLOADED)} or fewer to download them.`}</p>
              )}
            </div>
            <ul class="entries">
              {reviews.map((review) => (
                <Review key={review.key} review={review} facets={facets} focus={query.facet} onCorrect={correct} />
              ))}
            </ul>
            <Pager start={start} count={reviews.length} total={total} size={PAGE_SIZE} onTurn={turn} />
          </>
        )}
      </Loaded>
      <div class="stuck">
        <Failure error={correcting.error} />
        {latest && !correcting.error && (
          <Notice tone="good">
            Corrected. The figures show it now.{' '}
            <Button kind="quiet" onClick={() => undo(latest)}>
              Undo
            </Button>
          </Notice>
        )}
      </div>
    </div>
  );
}
