import type { JSX } from 'preact';
import { isMeasured } from '../../../shared/model/caveat.ts';
import type { FacetReport } from '../../../shared/model/report.ts';
import { countOf, formatCount } from '../../../shared/wording.ts';
import { Badge, Card, type Tone } from '../../parts/layout.tsx';
import { pointName } from '../../parts/ratings.tsx';
import { Scrolling, useFirstRows } from '../../parts/table.tsx';
import { labelOf, percent } from '../../wording.ts';

interface FacetReportProps {
  facet: FacetReport;
  /** Ends the card's title. */
  suffix: string;
}

const SOURCES = {
  ratings: 'It was learned from what reviews say of it, and from a few ratings.',
  'other-ratings': "It was learned from what reviews say of it, and from the reviewers' other stars.",
  text: 'It was learned from what reviews say of it, with no stars at all.',
};

export function ConfusionMatrix({ facet, suffix }: FacetReportProps): JSX.Element {
  if (!isMeasured(facet))
    return (
      <Card title={`${labelOf(facet.name)} has not been checked${suffix}`}>
        <p>
          {SOURCES[facet.learnedFrom ?? 'ratings']} With ten or more ratings of its own, its accuracy is shown here.
        </p>
      </Card>
    );
  const { confusion, scale, errors, reviews } = facet;
  const about = `Exactly right on ${percent(errors.accuracy)} of ${countOf(reviews, 'review')}: those on the diagonal.`;
  return (
    <Card title={`Where it agrees with reviewers${suffix}`} about={about}>
      <Scrolling label="Ratings">
        <table class="confusion">
          <caption>Rows are the reviewers' ratings, and columns the model's.</caption>
          <thead>
            <tr>
              <td />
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
      </Scrolling>
    </Card>
  );
}

function Words({ title, tone, words }: { title: string; tone: Tone; words: string[] }): JSX.Element | null {
  const [shown, more] = useFirstRows(words, 16);
  if (words.length === 0) return null;
  return (
    <div class="stack tight">
      <h3>{title}</h3>
      <div class="badges">
        {shown.map((word) => (
          <Badge tone={tone}>{word}</Badge>
        ))}
      </div>
      {more}
    </div>
  );
}

export function Terms({ facet: { terms, keywords }, suffix }: FacetReportProps): JSX.Element {
  return (
    <Card title={`Words that it goes by${suffix}`} about="The strongest come first.">
      <Words title="Raise the rating" tone="good" words={terms.positive.map(({ term }) => term)} />
      <Words title="Lower the rating" tone="bad" words={terms.negative.map(({ term }) => term)} />
      <Words title="Mark a sentence as being about this facet" tone="plain" words={keywords} />
    </Card>
  );
}
