import type { JSX } from 'preact';
import type { Theme } from '../../../shared/insights/schemas/findings.ts';
import type { Period } from '../../../shared/insights/schemas/questions.ts';
import { countOf } from '../../../shared/wording.ts';
import { Button } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { DownloadCsv } from '../../parts/download.tsx';
import { Card } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { Quote } from '../../parts/opinions.tsx';
import { useFirstRows } from '../../parts/table.tsx';
import { reviewsLink, useAnswer } from '../../state/insights.ts';
import { useAction } from '../../state/loading.ts';
import type { Place } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { formatPeriod, labelOf, percent } from '../../wording.ts';
import { combined } from '../settings/edits.ts';

/** A period that has only just begun would show 0% or 50% by chance. */
const FEWEST_FOR_A_SHARE = 5;

async function makeFacet(dataset: string, { name, setting }: Theme): Promise<void> {
  const about =
    'It is added to the settings and the model is trained again. It then gets stars and a trend of its own.';
  if (!(await confirmed({ title: `Make ${labelOf(name)} a facet?`, about, action: 'Make it a facet' }))) return;
  const { settings, revision } = await client.getSettings(dataset);
  await client.saveSettings(dataset, { settings: combined(settings, setting), revision });
}

function Entry({ theme, place }: { theme: Theme; place: Place }): JSX.Element {
  const { name, terms, share, complaints, praise, trend, quotes } = theme;
  const making = useAction();
  const latest = trend
    .slice(1)
    .slice(-1)
    .find(({ reviews }) => reviews >= FEWEST_FOR_A_SHARE);
  return (
    <li class="stack tight">
      <div class="row apart">
        <h3>{labelOf(name)}</h3>
        {canEdit() && (
          <Button
            kind="quiet"
            label={`Make it a facet: ${name}`}
            onClick={() => making.run(() => makeFacet(place.dataset as string, theme))}
          >
            Make it a facet
          </Button>
        )}
      </div>
      <p class="muted small">
        In <a href={reviewsLink(place, labelOf(name), { word: terms.slice(0, 100) })}>{percent(share)} of reviews</a>
        {latest && `, and ${percent(latest.share)} in ${formatPeriod(latest.period)}`}
        {`. ${percent(complaints)} of them complain and ${percent(praise)} praise.`}
      </p>
      {quotes[0] && <Quote snippet={quotes[0]} place={place} />}
      <Failure error={making.error} />
    </li>
  );
}

export function Themes({ place, period }: { place: Place; period?: Period }): JSX.Element {
  const loading = useAnswer(place, 'themes', { period });
  const themes = loading.value?.themes ?? [];
  const [shown, more] = useFirstRows(themes, 6);
  const rows = (): Record<string, string | number>[] =>
    themes.map(({ name, reviews, share, praise, complaints, terms }) => ({
      theme: name,
      reviews,
      share,
      praise,
      complaints,
      terms: terms.join(', '),
    }));
  return (
    <Card
      title="New themes"
      about="What reviews keep speaking of that no facet covers."
      actions={themes.length > 0 && <DownloadCsv name="themes" rows={rows} />}
    >
      <Loaded from={loading}>
        {({ sampled }) =>
          shown.length > 0 ? (
            <ul class="columns themes">
              {shown.map((theme) => (
                <Entry key={theme.name} theme={theme} place={place} />
              ))}
            </ul>
          ) : (
            <p class="muted">{`None stands out in ${countOf(sampled, 'review')}.`}</p>
          )
        }
      </Loaded>
      {more}
    </Card>
  );
}
