import type { JSX } from 'preact';
import type { Change } from '../../../shared/insights/schemas/findings.ts';
import type { Period } from '../../../shared/insights/schemas/questions.ts';
import { isOverall } from '../../../shared/text/facet-names.ts';
import { countOf } from '../../../shared/wording.ts';
import { DownloadCsv } from '../../parts/download.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Phrases, Quote } from '../../parts/opinions.tsx';
import { useFirstRows } from '../../parts/table.tsx';
import { reviewsLink, useAnswer } from '../../state/insights.ts';
import { linkTo, type Place } from '../../state/place.ts';
import { formatPeriod, labelOf } from '../../wording.ts';

const dayBefore = (day: string): string => new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);

const differenceOf = ({ before, after }: Change): string =>
  `${after < before ? '▼ down' : '▲ up'} ${Math.abs(after - before).toFixed(2)}`;

/** One item's changes. A fault in one facet drags the others with it, so the one whose complaints moved most leads. */
function Entry({ changes, place }: { changes: Change[]; place: Place }): JSX.Element {
  const shiftOf = ({ facet, complaints }: Change): number =>
    isOverall(facet) ? -1 : Math.abs(complaints.after - complaints.before);
  const [change] = changes.toSorted((a, b) => shiftOf(b) - shiftOf(a));
  const others = changes.filter((other) => other !== change);
  const { item, facet, from, to, before, after, reviews, phrases, quotes } = change;
  const period = formatPeriod(change.period);
  const title = `${item}, ${labelOf(facet)}`;
  const tone = after < before ? 'bad' : 'good';
  const order = after < before ? 'worst' : 'best';
  return (
    <li class="stack tight">
      <div class="row apart">
        <h3>
          <a href={linkTo({ ...place, items: [item], facet })}>{title}</a>
        </h3>
        <Badge tone={tone}>{differenceOf(change)}</Badge>
      </div>
      <p class="muted small">
        From{' '}
        <a href={reviewsLink(place, `${title}: before ${period}`, { item, facet, to: dayBefore(from) })}>
          {before.toFixed(2)}
        </a>{' '}
        to{' '}
        <a href={reviewsLink(place, `${title}: ${period}`, { item, facet, from, to: [to, place.to].sort()[0], order })}>
          {`${after.toFixed(2)} in ${period}`}
        </a>
        {`, over ${countOf(reviews.after, 'review')}.`}
      </p>
      <Phrases phrases={phrases.slice(0, 3)} tone={tone} place={place} among={{ item, facet, from }} />
      {quotes[0] && <Quote snippet={quotes[0]} place={place} />}
      {others.length > 0 && (
        <p class="row small">
          <span class="muted">Also:</span>
          {others.map((other) => (
            <a
              key={other.facet}
              href={reviewsLink(place, `${item}, ${labelOf(other.facet)}: ${period}`, {
                item,
                facet: other.facet,
                from,
              })}
            >
              {`${labelOf(other.facet)} ${differenceOf(other)}`}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}

const rowOf = ({ item, facet, period, before, after, reviews, quotes }: Change): Record<string, string | number> => ({
  item,
  facet,
  period,
  before,
  after,
  reviews_before: reviews.before,
  reviews_after: reviews.after,
  quote: quotes[0]?.text,
});

function Found({ place, period }: { place: Place; period: Period }): JSX.Element {
  const loading = useAnswer(place, 'changes', { period, limit: 50 });
  const changes = loading.value?.changes ?? [];
  const [shown, more] = useFirstRows([...new Set(changes.map(({ item }) => item))], 2);
  const nothing = (compared: number): string =>
    compared > 0
      ? `Nothing has clearly changed in the latest ${period}, among ${countOf(compared, 'item')} with enough reviews to tell.`
      : `The latest ${period} has too few reviews to tell.${period === 'year' ? '' : ' Try a longer period.'}`;
  return (
    <Card
      title="What changed"
      about={`Where the latest ${period} differs from before, by more than chance.`}
      actions={changes.length > 0 && <DownloadCsv name="changes" rows={() => changes.map(rowOf)} />}
    >
      <Loaded from={loading}>
        {({ compared }) =>
          shown.length > 0 ? (
            <ul class="entries">
              {shown.map((item) => (
                <Entry key={item} changes={changes.filter((change) => change.item === item)} place={place} />
              ))}
            </ul>
          ) : (
            <p class="muted">{nothing(compared)}</p>
          )
        }
      </Loaded>
      {more}
    </Card>
  );
}

export function Changes({ place, period }: { place: Place; period?: Period }): JSX.Element {
  if (period) return <Found place={place} period={period} />;
  return (
    <Card title="What changed">
      <p class="muted">
        Trends and changes need the date of each review. If your file has one,{' '}
        <a href={linkTo({ page: 'settings', dataset: place.dataset })}>point out its column in Settings</a>. Then delete
        the file's batch, and add it again.
      </p>
    </Card>
  );
}
