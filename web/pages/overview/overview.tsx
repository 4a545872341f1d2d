import type { JSX } from 'preact';
import type { Period } from '../../../shared/insights/schemas/questions.ts';
import type { Breakdown, Summary } from '../../../shared/insights/schemas/scorecard.ts';
import { countOf } from '../../../shared/wording.ts';
import { Choice } from '../../parts/controls.tsx';
import { chosenFacet, FacetTabs } from '../../parts/facet-tabs.tsx';
import { Filters } from '../../parts/filters.tsx';
import { Empty, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Opinions } from '../../parts/opinions.tsx';
import { filterOf, reviewsLink, useAnswer } from '../../state/insights.ts';
import { useLoading } from '../../state/loading.ts';
import { goTo, linkTo, pageOf } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { formatDay, labelOf } from '../../wording.ts';
import type { PageProps } from '../page.tsx';
import { StoreView } from '../store-view.tsx';
import { Changes } from './changes.tsx';
import { Drivers } from './drivers.tsx';
import { FacetPicker } from './facet-picker.tsx';
import { lacksFacets } from './setup.tsx';
import { Themes } from './themes.tsx';
import { Tiles, Trend } from './trends.tsx';

const PERIODS: Period[] = ['month', 'quarter', 'year'];
const YEAR_MILLISECONDS = 365 * 86_400_000;

/** The shortest that gives a readable number of points. */
function suitablePeriod({ from = '', to = '' }: Summary): Period {
  const years = (Date.parse(to) - Date.parse(from)) / YEAR_MILLISECONDS;
  return years > 8 ? 'year' : years > 1.25 ? 'quarter' : 'month';
}

type FindingsProps = PageProps & { shown: Summary; period?: Period };

function Findings({ dataset, place, shown, period }: FindingsProps): JSX.Element {
  const filter = filterOf(place);
  const scorecard = useAnswer(place, 'scorecard');
  const loadPeriods = async (): Promise<Breakdown['groups']> =>
    period ? (await client.insights(dataset.name).ask('breakdown', { ...filter, by: period })).groups : [];
  const periods = useLoading(loadPeriods, [filter, period]);
  const facet = scorecard.value && chosenFacet(scorecard.value.facets, place);
  const dates = shown.from && shown.to && `, from ${formatDay(shown.from)} to ${formatDay(shown.to)}`;
  return (
    <>
      <p class="muted">
        <a href={reviewsLink(place, 'All reviews')}>{countOf(shown.reviews, 'review')}</a>
        {shown.items > 1 && ` of ${countOf(shown.items, 'item')}`}
        {dates}.{' '}
        {(place.items?.length ?? 0) > 1 && <a href={linkTo(pageOf(place, 'compare'))}>Compare them side by side</a>}
      </p>
      <Loaded from={scorecard}>
        {({ facets }) => <Tiles facets={facets} periods={periods.value ?? []} place={place} />}
      </Loaded>
      <div class="columns">
        <Drivers place={place} />
        <Changes place={place} period={period} />
      </div>
      {period && facet && (
        <Loaded from={periods}>
          {(groups) => <Trend facets={scorecard.value?.facets ?? []} periods={groups} place={place} />}
        </Loaded>
      )}
      {!period && scorecard.value && <FacetTabs facets={scorecard.value.facets} place={place} />}
      {facet && <Opinions facet={facet} sampled={scorecard.value?.sampled ?? 0} place={place} />}
      <Themes place={place} period={period} />
    </>
  );
}

function Overview({ summary, ...props }: PageProps & { summary: Summary }): JSX.Element {
  const { place } = props;
  const loading = useAnswer(place, 'summary');
  const period = PERIODS.find((name) => name === place.period) ?? suitablePeriod(loading.value ?? summary);
  return (
    <>
      {canEdit() && lacksFacets(props.dataset) && <FacetPicker dataset={props.dataset.name} />}
      <Filters summary={summary} place={place}>
        {summary.from && (
          <Choice
            label="Period"
            value={period}
            options={PERIODS.map((name) => [name, labelOf(name)])}
            onChange={(chosen) => goTo({ ...place, period: chosen })}
          />
        )}
      </Filters>
      <Loaded from={loading}>
        {(shown) =>
          shown.reviews > 0 ? (
            <Findings {...props} shown={shown} period={shown.from ? period : undefined} />
          ) : (
            <Empty title="No review matches" about="Take a filter away to see more." />
          )
        }
      </Loaded>
    </>
  );
}

export function OverviewPage(props: PageProps): JSX.Element {
  const { dataset, place } = props;
  const adding = canEdit() && dataset.liveVersion && (
    <a class="button" href={linkTo({ page: 'scorecards', dataset: dataset.name })}>
      Add reviews
    </a>
  );
  return (
    <Page title={place.items?.length === 1 ? place.items[0] : 'Overview'} actions={adding}>
      <StoreView {...props}>{(summary) => <Overview {...props} summary={summary} />}</StoreView>
    </Page>
  );
}
