import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { caveatOf } from '../../../shared/model/caveat.ts';
import type { FacetReport } from '../../../shared/model/report.ts';
import type { Facet } from '../../../shared/reviews/facet.ts';
import { isOverall } from '../../../shared/text/facet-names.ts';
import { Check, Choice, type Option, Tabs } from '../../parts/controls.tsx';
import { EvidenceText } from '../../parts/evidence-text.tsx';
import { facetOptions } from '../../parts/facet-tabs.tsx';
import { Card, Empty, Notice, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { pointName } from '../../parts/ratings.tsx';
import { useLoading, useSettled } from '../../state/loading.ts';
import { client } from '../../state/session.ts';
import { sharedValues } from '../../state/shared-value.ts';
import { NoModel, type PageProps } from '../page.tsx';
import { announcementOf, type Rated, Ratings } from './ratings.tsx';

/** As many passages as the API gives, so that every sentence on a facet is marked. */
const EVIDENCE = 100;
const EXAMPLE_REVIEW =
  'The location is perfect, a short walk from the old town. Our room was spotless, but the staff were rude and ' +
  'ignored every request. It is overpriced, and they charge extra for everything.';

/** `stars` is the reviewer's own overall rating, or ''. */
type Draft = { text: string; stars: string; balanced: boolean };
const drafts = sharedValues<Draft>((dataset) => ({
  text: dataset === 'example' ? EXAMPLE_REVIEW : '',
  stars: '',
  balanced: false,
}));

interface TrialProps {
  dataset: string;
  version: number;
  facets: FacetReport[];
}

const overallOf = (facets: Facet[]): Facet | undefined => facets.find(({ name }) => isOverall(name));

/** The ratings, or why there are none. */
async function rate(
  { dataset, version, facets }: TrialProps,
  { text, stars, balanced }: Draft,
): Promise<Rated[] | string> {
  if (!text.trim()) return [];
  const overall = overallOf(facets);
  const reviews = [{ text, ratings: overall && stars ? { [overall.name]: Number(stars) } : undefined }];
  const [result] = (await client.rate(dataset, { reviews, version, balanced, evidence: EVIDENCE })).results;
  if ('error' in result) return result.error.message;
  return facets.map((facet) => ({ ...facet, ...result.facets[facet.name], caveat: caveatOf(facet) }));
}

function Evidence({ text, rated }: { text: string; rated: Rated[] }): JSX.Element | null {
  const [wanted, setWanted] = useState('');
  const facets = rated.flatMap(({ name, evidence }) => (evidence?.length ? { name, passages: evidence } : []));
  if (facets.length === 0) return null;
  const only = facets.find(({ name }) => name === wanted)?.name;
  return (
    <Card title="Evidence" about="The sentences behind the ratings: + marks praise, and − a complaint.">
      <Tabs label="Facet" value={only ?? ''} options={[['', 'All'], ...facetOptions(facets)]} onChange={setWanted} />
      <EvidenceText text={text} facets={facets} only={only} />
    </Card>
  );
}

function Editor({ dataset, facets }: TrialProps): JSX.Element {
  const draft = drafts(dataset).use();
  const edit = (change: Partial<Draft>): void => drafts(dataset).set({ ...draft, ...change });
  const scale = overallOf(facets)?.scale;
  const stars = scale?.points.map((point, at): Option => [String(point), pointName(scale, at)]);
  return (
    <Card title="Review">
      <textarea
        aria-label="Review text"
        placeholder="Type or paste a review"
        dir="auto"
        value={draft.text}
        onInput={(event) => edit({ text: event.currentTarget.value })}
      />
      <details>
        <summary class="muted small">Options</summary>
        <div class="stack tight">
          {stars && (
            <Choice
              label="The reviewer's own overall rating"
              value={draft.stars}
              options={[['', 'Not known'], ...stars]}
              onChange={(chosen) => edit({ stars: chosen })}
            />
          )}
          <Check checked={draft.balanced} onChange={(balanced) => edit({ balanced })}>
            Balanced <span class="muted">is quicker to give the ratings that are rare in your reviews</span>
          </Check>
        </div>
      </details>
    </Card>
  );
}

function Trial(props: TrialProps): JSX.Element {
  const draft = drafts(props.dataset).use();
  const settled = useSettled(draft);
  const loading = useLoading(() => rate(props, settled), [props.version, settled]);
  // Stars are never shown beside a text that they were not given for.
  const rating = JSON.stringify(draft) === JSON.stringify(settled) ? loading : {};
  const rated = Array.isArray(rating.value) ? rating.value : [];
  return (
    <div class="trial">
      <Editor {...props} />
      <div class="stack">
        <p class="unseen" role="status">
          {rated.length > 0 && announcementOf(rated)}
        </p>
        <Loaded from={rating}>
          {(value) => {
            if (typeof value === 'string') return <Notice tone="warn">{value}</Notice>;
            if (value.length > 0) return <Ratings facets={value} />;
            return <Empty title="Nothing to rate yet" about="Ratings appear here as you type." />;
          }}
        </Loaded>
      </div>
      <Evidence text={settled.text} rated={rated} />
    </div>
  );
}

function LiveTrial({ dataset, version }: { dataset: string; version: number }): JSX.Element {
  // A promotion changes the version in place, and so keeps the cursor in the text.
  const live = useLoading(() => client.getVersion(dataset, version), [dataset], { changes: [version] });
  return (
    <Loaded from={live}>
      {(value) => <Trial dataset={dataset} version={value.version} facets={value.report.facets} />}
    </Loaded>
  );
}

export function TryPage({ dataset }: PageProps): JSX.Element {
  const { name, liveVersion } = dataset;
  return (
    <Page title="Try it" about={liveVersion && `Rate any review with version ${liveVersion}, the live model.`}>
      {liveVersion ? <LiveTrial dataset={name} version={liveVersion} /> : <NoModel dataset={dataset} />}
    </Page>
  );
}
