import type { JSX } from 'preact';
import type { Comparison } from '../../../shared/evaluation/comparison.ts';
import type { Version, VersionDetail } from '../../../shared/flow/versions.ts';
import { isMeasured } from '../../../shared/model/caveat.ts';
import type { LanguageReport, Report } from '../../../shared/model/report.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { Bars } from '../../parts/bars.tsx';
import { chosenFacet, FacetTabs } from '../../parts/facet-tabs.tsx';
import { Card, Figures, Notice } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { topOf } from '../../parts/ratings.tsx';
import { useLoading } from '../../state/loading.ts';
import { linkTo, type Place } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { labelOf, languageOf, listOf, percent } from '../../wording.ts';
import { ConfusionMatrix, Terms } from './facet-report.tsx';
import { byGain, facetTone, gainOf, gainWords, verdictOn } from './verdict.ts';

function languageWords({ language, reviews, rated }: LanguageReport): string {
  return `${languageOf(language)} (${countOf(reviews, 'review')}${rated ? '' : ', too few to rate it by'})`;
}

function Headlines({ mean, reviews }: Report): JSX.Element {
  const learned: [string, string] = ['Reviews learned from', formatCount(reviews)];
  if (!mean) return <Figures figures={[learned]} />;
  const informed = mean.informed && `${mean.informed.micro.toFixed(2)} when the review has its own stars.`;
  return (
    <Figures
      figures={[
        [
          'Usually off by',
          `${mean.errors.micro.toFixed(2)} stars`,
          `From the reviewer's own rating. ${informed ?? ''}`,
        ],
        [
          'Guessing is off by',
          `${mean.baselines.median.micro.toFixed(2)} stars`,
          'If every review got the middle rating.',
        ],
        ['Exactly right', percent(mean.errors.accuracy), 'Of all ratings.'],
        learned,
      ]}
    />
  );
}

function Summary({ version, held, report, place }: VersionDetail & { place: Place }): JSX.Element {
  const { tone, headline, details } = verdictOn(report);
  const unmeasured = report.facets.find((facet) => !isMeasured(facet));
  return (
    <Card
      title={`Version ${version}`}
      about={report.mean && "Checked against people's ratings of reviews that it had not seen."}
    >
      <div class={`notice ${tone}`}>
        <p class="headline">{headline}</p>
        {details.join(' ')}{' '}
        {unmeasured && canEdit() && (
          <a href={linkTo({ page: 'sample', dataset: place.dataset, facet: unmeasured.name })}>
            Rate a sample yourself
          </a>
        )}
      </div>
      <Headlines {...report} />
      {held && <Notice tone="warn">It did not go live by itself. {held}</Notice>}
      {report.facets.map(
        ({ name, warning }) => warning && <Notice tone="warn">{`${labelOf(name)}: ${warning}`}</Notice>,
      )}
      {report.leftOut.map(({ name, reason }) => (
        <Notice key={name} tone="plain">{`${labelOf(name)} was left out: ${reason}`}</Notice>
      ))}
      {!!report.languages?.length && (
        <p class="muted small">Languages: {listOf(report.languages.map(languageWords))}.</p>
      )}
    </Card>
  );
}

function Gains({ report, suffix }: { report: Report; suffix: string }): JSX.Element | null {
  const bars = byGain(report.facets).map((facet) => ({
    label: labelOf(facet.name),
    value: gainOf(facet),
    words: gainWords(gainOf(facet)),
    note: `Off by ${facet.errors.micro.toFixed(2)} out of ${topOf(facet.scale)}, on ${countOf(facet.reviews, 'review')}.`,
    tone: facetTone(facet),
  }));
  if (bars.length === 0) return null;
  return (
    <Card
      title={`Gain over guessing${suffix}`}
      about="How much of the error of guessing the model removes. Longer is better."
    >
      <Bars bars={bars} most={0.6} />
    </Card>
  );
}

function comparisonWords({ reviews, base, candidate, verdict }: Comparison, shown: number, other: number): string {
  if (reviews === 0) return 'These versions share no rated review to compare them on.';
  const outcome = verdict === 'unclear' ? 'is about as good as' : `is clearly ${verdict} than`;
  const errors = `it is off by ${candidate.toFixed(2)} stars against ${base.toFixed(2)}`;
  return `Version ${shown} ${outcome} version ${other}: ${errors}, on the ${countOf(reviews, 'review')} that both saw.`;
}

function Reports({ versions, place }: { versions: VersionDetail[]; place: Place }): JSX.Element {
  const { facets } = versions[0].report;
  const { name } = chosenFacet(facets, place);
  const suffixOf = (version: number): string => (versions.length > 1 ? `, version ${version}` : '');
  return (
    <>
      <div class="columns">
        {versions.map((version) => (
          <Summary key={version.version} {...version} place={place} />
        ))}
        {versions.map(({ version, report }) => (
          <Gains key={`gains ${version}`} report={report} suffix={suffixOf(version)} />
        ))}
      </div>
      <FacetTabs facets={facets} place={place} />
      <div class="columns">
        {[ConfusionMatrix, Terms].flatMap((Detail) =>
          versions.map(({ version, report }) => {
            const facet = report.facets.find((other) => other.name === name);
            if (facet) return <Detail facet={facet} suffix={suffixOf(version)} />;
            return <Notice tone="plain">{`Version ${version} does not rate ${labelOf(name)}.`}</Notice>;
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
          {base && comparison && (
            <Notice tone="busy">{comparisonWords(comparison, shown.version, base.version)}</Notice>
          )}
          <Reports versions={versions} place={place} />
        </>
      )}
    </Loaded>
  );
}
