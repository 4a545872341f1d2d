import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../../shared/wording.ts';
import { Check, toggled } from '../../parts/controls.tsx';
import { Filters } from '../../parts/filters.tsx';
import { Page } from '../../parts/layout.tsx';
import { filterOf, reviewsLink } from '../../state/insights.ts';
import { linkTo, pageOf } from '../../state/place.ts';
import { client } from '../../state/session.ts';
import { labelOf } from '../../wording.ts';
import type { PageProps } from '../page.tsx';
import { StoreView } from '../store-view.tsx';
import { RankingTable } from './ranking-table.tsx';

export function RankingPage(props: PageProps): JSX.Element {
  const { dataset, place } = props;
  const [ticked, setTicked] = useState<string[]>([]);
  const tickBox = (item: string): JSX.Element => (
    <Check checked={ticked.includes(item)} onChange={() => setTicked(toggled(ticked, item))}>
      <span class="unseen">Compare {item}</span>
    </Check>
  );
  const comparing = (
    <a class="button" href={linkTo({ ...pageOf(place, 'compare'), ...(ticked.length > 0 && { items: ticked }) })}>
      {ticked.length > 0 ? `Compare ${countOf(ticked.length, 'item')}` : 'Compare side by side'}
    </a>
  );
  return (
    <Page title="Ranking" about="Your hotels, branches or products, on each facet." actions={comparing}>
      <StoreView {...props}>
        {(summary) => (
          <>
            <Filters summary={summary} place={place} />
            <RankingTable
              facets={summary.facets}
              place={place}
              source={filterOf(place)}
              load={(query) => client.insights(dataset.name).ask('ranking', { ...filterOf(place), ...query })}
              placeOf={(item) => ({ ...pageOf(place, 'overview'), items: [item] })}
              reviewsOf={(item, facet) => reviewsLink(place, `${item}, ${labelOf(facet)}`, { item, facet })}
              extra={tickBox}
            />
          </>
        )}
      </StoreView>
    </Page>
  );
}
