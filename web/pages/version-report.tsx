import type { JSX } from 'preact';
import { verdictOf } from '../../shared/api/client/wording.ts';
import type { Version, VersionDetail } from '../../shared/flow/versions.ts';
import type { FacetReport } from '../../shared/model/report.ts';
import { formatCount } from '../../shared/wording.ts';
import { BarChart } from '../parts/bar-chart.tsx';
import { chosenFacet, FacetTabs } from '../parts/facet-tabs.tsx';
import { Card, Figures, Notice } from '../parts/layout.tsx';
import { Loaded, useLoading } from '../parts/loading.tsx';
import { percent } from '../parts/ratings.tsx';
import type { Place } from '../place.ts';
import { client } from '../session.ts';
import { ConfusionMatrix, Terms } from './facet-report.tsx';

const facetOf = ({ report }: VersionDetail, name: string): FacetReport | undefined =>
  report.facets.find((facet) => facet.name === name);

function Summary({ version, recipe, reviews, mean, held, report }: VersionDetail): JSX.Element {
  return (
    <Card title={`Version ${version}`} about={`The ${recipe} recipe. Each figure is the mean over facets.`}>
      <Figures
        figures={
          mean
            ? [
                ['Error, in points', mean.errors.micro.toFixed(3)],
                ['Below baseline', percent(1 - mean.errors.micro / mean.baselines.median.micro)],
                ['Exactly right', percent(mean.errors.accuracy)],
                ['Reviews', formatCount(reviews)],
              ]
            : [
                ['Error', 'not measured'],
                ['Reviews', formatCount(reviews)],
              ]
        }
      />
      {held && <Notice tone="warn">It did not go live by itself. {held}</Notice>}
      {report.leftOut.map(({ name, reason }) => (
        <Notice key={name} tone="plain">{`${name} was left out: ${reason}`}</Notice>
      ))}
    </Card>
  );
}

const MEASURES = [
  {
    title: 'Error by facet',
    about: 'Micro MAE, in points. The baseline always guesses the median rating.',
    model: (facet: FacetReport): number | null => facet.errors?.micro ?? null,
    baseline: (facet: FacetReport): number | null => facet.baselines?.median.micro ?? null,
  },
  {
    title: 'Error with every point counting the same',
    about: 'Macro MAE, of balanced ratings. It shows how well the rare ratings are caught.',
    model: (facet: FacetReport): number | null => facet.balanced?.macro ?? null,
    baseline: (facet: FacetReport): number | null => facet.baselines?.median.macro ?? null,
  },
];

function ErrorCharts({ versions }: { versions: VersionDetail[] }): JSX.Element {
  const { facets } = versions[0].report;
  const names = facets.map(({ name }) => name);
  return (
    <div class="columns">
      {MEASURES.map(({ title, about, model, baseline }) => {
        const series = versions.map((version, index) => ({
          label: `Version ${version.version}`,
          colour: index === 0 ? 'accent' : 'star',
          values: names.map((name) => facetOf(version, name)).map((facet) => (facet ? model(facet) : null)),
        }));
        series.push({ label: 'Baseline', colour: 'faint', values: facets.map(baseline) });
        return (
          <Card key={title} title={title} about={about}>
            <BarChart title={title} labels={names} series={series} />
          </Card>
        );
      })}
    </div>
  );
}

function FacetDetails({ versions, place }: { versions: VersionDetail[]; place: Place }): JSX.Element {
  const { facets } = versions[0].report;
  const { name } = chosenFacet(facets, place);
  return (
    <>
      <FacetTabs facets={facets} place={place} />
      <div class="columns">
        {[ConfusionMatrix, Terms].flatMap((Detail) =>
          versions.map((version) => {
            const facet = facetOf(version, name);
            const suffix = versions.length > 1 ? `, version ${version.version}` : '';
            if (facet) return <Detail facet={facet} suffix={suffix} />;
            return <Notice tone="plain">{`Version ${version.version} does not rate ${name}.`}</Notice>;
          }),
        )}
      </div>
    </>
  );
}

interface VersionReportProps {
  dataset: string;
  shown: Version;
  /** The version to set beside it. */
  base?: Version;
  place: Place;
}

export function VersionReport({ dataset, shown, base, place }: VersionReportProps): JSX.Element {
  const numbers = base ? [shown.version, base.version] : [shown.version];
  const loading = useLoading(
    () =>
      Promise.all([
        Promise.all(numbers.map((version) => client.getVersion(dataset, version))),
        base && client.compareVersions(dataset, base.version, shown.version),
      ]),
    [dataset, numbers],
  );
  return (
    <Loaded from={loading}>
      {([versions, comparison]) => (
        <>
          <div class={comparison ? 'columns' : undefined}>
            {versions.map((version) => (
              <Summary key={version.version} {...version} />
            ))}
          </div>
          {base && comparison && <Notice tone="busy">{verdictOf(comparison, base.version, shown.version)}</Notice>}
          <ErrorCharts versions={versions} />
          <FacetDetails versions={versions} place={place} />
        </>
      )}
    </Loaded>
  );
}
