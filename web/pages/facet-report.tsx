import type { JSX } from 'preact';
import { isMeasured } from '../../shared/model/caveat.ts';
import type { FacetReport } from '../../shared/model/report.ts';
import { countOf, formatCount } from '../../shared/wording.ts';
import { Badge, Card, Notice, type Tone } from '../parts/layout.tsx';
import { percent, pointName } from '../parts/ratings.tsx';

interface FacetReportProps {
  facet: FacetReport;
  /** Ends the card's title. */
  suffix: string;
}

export function ConfusionMatrix({ facet, suffix }: FacetReportProps): JSX.Element {
  if (!isMeasured(facet))
    return <Notice tone="plain">{`${facet.name} has too few ratings for its accuracy to be measured.`}</Notice>;
  const { confusion, scale, errors, baselines, reviews } = facet;
  const error = `Error ${errors.micro.toFixed(3)}, baseline ${baselines.median.micro.toFixed(3)}`;
  return (
    <Card title={`Given and predicted${suffix}`} about={`${error}, on ${countOf(reviews, 'review')}.`}>
      <div class="scrolls">
        <table class="confusion">
          <caption>Rows are the reviewers' ratings, and columns the model's.</caption>
          <thead>
            <tr>
              <th />
              {confusion.map((_, point) => (
                <th scope="col" style={{ width: `${100 / confusion.length}%` }}>
                  {pointName(scale, point)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {confusion.map((counts, point) => {
              const total = counts.reduce((sum, count) => sum + count, 0) || 1;
              return (
                <tr>
                  <th scope="row">{pointName(scale, point)}</th>
                  {counts.map((count) => (
                    <td style={{ '--share': count / total }} title={`${percent(count / total)} of this row`}>
                      {formatCount(count)}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Card>
  );
}

function Words({ title, tone, words }: { title: string; tone: Tone; words: string[] }): JSX.Element {
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      <div class="badges long">
        {words.map((word) => (
          <Badge tone={tone}>{word}</Badge>
        ))}
        {words.length === 0 && <span class="muted">None.</span>}
      </div>
    </div>
  );
}

export function Terms({ facet: { terms, keywords }, suffix }: FacetReportProps): JSX.Element {
  return (
    <Card title={`Terms and keywords${suffix}`} about="The strongest terms come first.">
      <Words title="Raise the rating" tone="good" words={terms.positive.map(({ term }) => term)} />
      <Words title="Lower the rating" tone="bad" words={terms.negative.map(({ term }) => term)} />
      {keywords.length > 0 && <Words title="Mark a sentence as being about this facet" tone="plain" words={keywords} />}
    </Card>
  );
}
