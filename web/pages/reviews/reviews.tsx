import type { JSX } from 'preact';
import type { Query } from '../../../shared/insights/schemas/questions.ts';
import type { Summary } from '../../../shared/insights/schemas/scorecard.ts';
import { Choice, type Option } from '../../parts/controls.tsx';
import { chosenFacet, facetOptions } from '../../parts/facet-tabs.tsx';
import { Filters, narrow, PlaceInput } from '../../parts/filters.tsx';
import { Card, Page } from '../../parts/layout.tsx';
import { filterOf } from '../../state/insights.ts';
import { goTo } from '../../state/place.ts';
import type { PageProps } from '../page.tsx';
import { StoreView } from '../store-view.tsx';
import { ReviewList } from './review-list.tsx';

const SAYINGS: Option[] = [
  ['', 'All reviews'],
  ['mention', 'Mentions'],
  ['complaint', 'Complaints'],
  ['praise', 'Praise'],
];
const ORDERS: Option[] = [
  ['newest', 'Newest first'],
  ['oldest', 'Oldest first'],
  ['worst', 'Worst first'],
  ['best', 'Best first'],
];

function Search({ dataset, place, summary }: PageProps & { summary: Summary }): JSX.Element {
  const { says, order = 'newest', search, start } = place;
  const facet = chosenFacet(summary.facets, place).name;
  const query = { ...filterOf(place), facet, says, order, search, cursor: start } as Query<'reviews'>;
  return (
    <>
      <Filters summary={summary} place={place} />
      <Card title="Search" about="Marked passages are what the ratings rest on: + is praise, and − a complaint.">
        <div class="row bottom">
          <PlaceInput label="Words in the text" field="search" place={place} />
          <Choice
            label="Facet"
            value={facet}
            options={facetOptions(summary.facets)}
            onChange={(chosen) => narrow(place, { facet: chosen })}
          />
          <Choice
            label="Show"
            value={says ?? ''}
            options={SAYINGS}
            onChange={(chosen) => narrow(place, { says: chosen || undefined })}
          />
          <Choice
            label="Order"
            value={order}
            options={ORDERS}
            onChange={(chosen) => narrow(place, { order: chosen })}
          />
        </div>
        <ReviewList
          dataset={dataset.name}
          facets={summary.facets}
          query={query}
          onTurn={(next) => goTo({ ...place, start: String(next) })}
        />
      </Card>
    </>
  );
}

export function ReviewsPage(props: PageProps): JSX.Element {
  return (
    <Page title="Reviews" about="Every review, with its rating for each facet.">
      <StoreView {...props}>{(summary) => <Search {...props} summary={summary} />}</StoreView>
    </Page>
  );
}
