import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settingsFor } from '../../../shared/subjects/settings.ts';
import type { Subject } from '../../../shared/subjects/subject.ts';
import { countOf } from '../../../shared/wording.ts';
import { Button, Check, Input, submitting, toggled } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { useAction, useLoading } from '../../state/loading.ts';
import { linkTo } from '../../state/place.ts';
import { client } from '../../state/session.ts';
import { labelOf, percent } from '../../wording.ts';
import { combined, splitWords, withNewFacet } from '../settings/edits.ts';

const CHOSEN_AT_FIRST = 5;

function Picker({ dataset, subjects }: { dataset: string; subjects: Subject[] }): JSX.Element {
  const [chosen, setChosen] = useState(subjects.slice(0, CHOSEN_AT_FIRST).map(({ name }) => name));
  const [typed, setTyped] = useState('');
  const saving = useAction([chosen, typed]);
  const count = chosen.length + splitWords(typed).length;

  async function save(): Promise<void> {
    const { settings, revision } = await client.getSettings(dataset);
    const suggested = combined(settings, settingsFor(subjects.filter(({ name }) => chosen.includes(name))));
    await client.saveSettings(dataset, { settings: splitWords(typed).reduce(withNewFacet, suggested), revision });
  }
  return (
    <form class="stack" onSubmit={submitting(() => saving.run(save))}>
      <div class="options">
        {subjects.map(({ name, share, quote }) => (
          <Check key={name} checked={chosen.includes(name)} onChange={() => setChosen(toggled(chosen, name))}>
            <strong>{labelOf(name)}</strong> <span class="muted small">in {percent(share)} of reviews</span>
            <q class="muted small" dir="auto">
              {quote}
            </q>
          </Check>
        ))}
      </div>
      <div class="row bottom">
        <Input label="Others, with commas between" placeholder="parking, wifi" value={typed} onChange={setTyped} />
        <Button kind="primary" inactive={count === 0 || saving.busy}>
          {`Rate ${countOf(count, 'facet')}`}
        </Button>
      </div>
      <Failure error={saving.error} />
    </form>
  );
}

export function FacetPicker({ dataset }: { dataset: string }): JSX.Element {
  const loading = useLoading(() => client.suggestFacets(dataset), [dataset]);
  return (
    <Card
      title="What should be rated?"
      about="These are the things that your reviews speak of. Each one that you pick becomes a facet, with stars of its own."
    >
      <Loaded from={loading}>{({ facets }) => <Picker dataset={dataset} subjects={facets} />}</Loaded>
      <p class="muted small">
        Does the file have ratings that were missed?{' '}
        <a href={linkTo({ page: 'settings', dataset })}>Point them out in Settings.</a>
      </p>
    </Card>
  );
}
