import type { JSX } from 'preact';
import type { Driver } from '../../../shared/insights/schemas/findings.ts';
import { countOf } from '../../../shared/wording.ts';
import { type Bar, Bars } from '../../parts/bars.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { Card } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { useFirstRows } from '../../parts/table.tsx';
import { reviewsLink, useAnswer } from '../../state/insights.ts';
import type { Place } from '../../state/place.ts';
import { labelOf } from '../../wording.ts';

function barOf({ facet, cost, interval: { low, high }, complaints }: Driver, place: Place): Bar {
  const link = reviewsLink(place, `${labelOf(facet)}: complaints`, { facet, says: 'complaint' });
  const isClear = low > 0;
  return {
    label: labelOf(facet),
    value: Math.max(0, cost),
    words: isClear ? `+${cost.toFixed(2)} stars` : 'no clear gain',
    note: (
      <>
        <a href={link}>{countOf(complaints, 'complaint')}</a>
        {isClear && `. The gain is probably ${low.toFixed(2)} to ${high.toFixed(2)}.`}
      </>
    ),
    tone: isClear ? 'busy' : 'plain',
  };
}

export function Drivers({ place }: { place: Place }): JSX.Element {
  const loading = useAnswer(place, 'drivers');
  const drivers = loading.value?.drivers.filter(({ complaints }) => complaints > 0) ?? [];
  const [shown, more] = useFirstRows(drivers, 4);
  return (
    <Card
      title="What to fix first"
      about="The overall stars that you would gain without each kind of complaint."
      actions={
        <DownloadCsv
          name="what to fix first"
          rows={() => drivers.map(({ interval, ...driver }) => ({ ...driver, ...interval }))}
        />
      }
    >
      <Loaded from={loading}>
        {() =>
          shown.length > 0 ? (
            <Bars bars={shown.map((driver) => barOf(driver, place))} />
          ) : (
            <p class="muted">No review complains of a facet.</p>
          )
        }
      </Loaded>
      {more}
    </Card>
  );
}
