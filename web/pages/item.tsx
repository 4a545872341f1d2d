import type { JSX } from 'preact';
import type { Phrase, Snippet } from '../../shared/insights/schemas/figures.ts';
import type { FacetCard, Scorecard } from '../../shared/insights/schemas/scorecard.ts';
import { isOverall } from '../../shared/text/facet-names.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { chosenFacet, FacetTabs } from '../parts/facet-tabs.tsx';
import { Card, Page, Table, type Tone } from '../parts/layout.tsx';
import { Loaded, useLoading } from '../parts/loading.tsx';
import { Histogram } from '../parts/ratings.tsx';
import { linkTo, type Place } from '../place.ts';
import { client } from '../session.ts';
import { Interval, MeanRating } from './ranking.tsx';

const SIDES = [
  { side: 'positive', tone: 'good', title: 'Praise' },
  { side: 'negative', tone: 'bad', title: 'Complaints' },
] as const;

function Phrases({ phrases, tone }: { phrases: Phrase[]; tone: Tone }): JSX.Element {
  return (
    <ul class="badges">
      {phrases.map(({ phrase, count }) => (
        <li key={phrase} class={`badge ${tone}`}>
          {phrase} <strong>{formatCount(count)}</strong>
        </li>
      ))}
    </ul>
  );
}

function Quote({ text, row, id, tone }: Snippet & { tone: Tone }): JSX.Element {
  return (
    <blockquote class={tone}>
      {text}
      <footer class="muted small">{id === undefined ? `Row ${row}` : `Review ${id}, row ${row}`}</footer>
    </blockquote>
  );
}

function Opinions({ name, phrases, snippets, about }: FacetCard & { about: string }): JSX.Element {
  return (
    <div class="columns">
      {SIDES.map(({ side, tone, title }) => (
        <Card key={side} title={`${title}: ${name}`} about={about}>
          {phrases[side].length > 0 && <Phrases phrases={phrases[side]} tone={tone} />}
          {snippets[side].map((snippet) => (
            <Quote text={snippet.text} row={snippet.row} id={snippet.id} sentiment={snippet.sentiment} tone={tone} />
          ))}
          {phrases[side].length + snippets[side].length === 0 && <p class="muted">None were found.</p>}
        </Card>
      ))}
    </div>
  );
}

function ItemScorecard({ scorecard, place }: { scorecard: Scorecard; place: Place }): JSX.Element {
  const { reviews, sampled, phrases, facets } = scorecard;
  const rows = facets.map((facet) => [
    <strong class="name">{facet.name}</strong>,
    <MeanRating {...facet} />,
    <Interval {...facet} />,
    <Histogram scale={facet.scale} values={facet.distribution} />,
    `${formatCount(facet.mentions)} of ${formatCount(reviews)}`,
  ]);
  const source = `With how many of ${sampled < reviews ? 'a sample of ' : ''}${countOf(sampled, 'review')} use each phrase.`;
  return (
    <>
      <Card
        title="Ratings"
        about={`From ${countOf(reviews, 'review')}. A reviewer's own rating is used where there is one.`}
      >
        <Table header={['Facet', 'Mean', '95% interval', 'Distribution', 'Mention it']} rows={rows} />
      </Card>
      {/* An overall facet has these same phrases below. */}
      {!facets.some(({ name }) => isOverall(name)) && (
        <div class="columns">
          {SIDES.map(({ side, tone, title }) => (
            <Card key={side} title={`Commonest ${title.toLowerCase()}`} about={source}>
              {phrases[side].length > 0 ? (
                <Phrases phrases={phrases[side]} tone={tone} />
              ) : (
                <p class="muted">None were found.</p>
              )}
            </Card>
          ))}
        </div>
      )}
      <FacetTabs facets={facets} place={place} />
      {facets.length > 0 && <Opinions {...chosenFacet(facets, place)} about={source} />}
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
  const loading = useLoading(() => client.getScorecard(dataset, batch, item), [dataset, batch, item]);
  return (
    <Page title={item} about={<a href={linkTo({ ...place, item: undefined })}>← Back to the ranking</a>}>
      <Loaded from={loading}>{(scorecard) => <ItemScorecard scorecard={scorecard} place={place} />}</Loaded>
    </Page>
  );
}
