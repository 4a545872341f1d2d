import type { JSX } from 'preact';
import type { Scorecard } from '../../../shared/insights/schemas/scorecard.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { CaveatBadge, CaveatNotes } from '../../parts/caveat.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { chosenFacet, FacetTabs } from '../../parts/facet-tabs.tsx';
import { figureColumns } from '../../parts/figure-rows.ts';
import { Card, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Opinions } from '../../parts/opinions.tsx';
import { Histogram, Interval, MeanRating } from '../../parts/ratings.tsx';
import { Table } from '../../parts/table.tsx';
import { useLoading } from '../../state/loading.ts';
import { linkTo, type Place } from '../../state/place.ts';
import { client } from '../../state/session.ts';
import { labelOf } from '../../wording.ts';

function ItemScorecard({ scorecard, place }: { scorecard: Scorecard; place: Place }): JSX.Element {
  const { reviews, sampled, facets } = scorecard;
  const rows = facets.map((facet) => [
    <>
      {labelOf(facet.name)} <CaveatBadge caveat={facet.caveat} />
    </>,
    <MeanRating {...facet} />,
    <Interval {...facet} />,
    <Histogram scale={facet.scale} values={facet.distribution} />,
    `${formatCount(facet.mentions)} of ${formatCount(reviews)}`,
  ]);
  return (
    <>
      <Card
        title="Ratings"
        about={`From ${countOf(reviews, 'review')} in this batch. A reviewer's own rating is used where there is one.`}
        actions={
          <DownloadCsv
            name="ratings"
            rows={() => facets.map((facet) => ({ facet: facet.name, ...figureColumns(facet) }))}
          />
        }
      >
        <Table header={['Facet', 'Average', 'Likely range', 'Spread', 'Mention it']} rows={rows} />
        <CaveatNotes of={facets} />
      </Card>
      <FacetTabs facets={facets} place={place} />
      <Opinions facet={chosenFacet(facets, place)} sampled={sampled} place={place} />
    </>
  );
}

interface ItemPageProps {
  dataset: string;
  batch: string;
  item: string;
  place: Place;
}

export function ItemPage({ dataset, batch, item, place }: ItemPageProps): JSX.Element {
  const loading = useLoading(async () => client.getScorecard(dataset, batch, item), [dataset, batch, item]);
  return (
    <Page title={item} about={<a href={linkTo({ ...place, item: undefined })}>← Back to the ranking</a>}>
      <Loaded from={loading}>{(scorecard) => <ItemScorecard scorecard={scorecard} place={place} />}</Loaded>
    </Page>
  );
}
