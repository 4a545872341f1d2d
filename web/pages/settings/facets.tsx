import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Preview } from '../../../shared/dataset/report.ts';
import type { FacetReport } from '../../../shared/model/report.ts';
import { isNamed } from '../../../shared/reviews/headers.ts';
import { settingsFor } from '../../../shared/subjects/settings.ts';
import { isOverall } from '../../../shared/text/facet-names.ts';
import { Button, Check, Input, submitting } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import { useLoading } from '../../state/loading.ts';
import { client } from '../../state/session.ts';
import { labelOf, percent } from '../../wording.ts';
import type { EditorProps } from './edits.ts';
import { combined, keywordsOf, splitWords, withIgnored, withKeywords, withNewFacet } from './edits.ts';

type KeywordProps = EditorProps & { facet: string; live: string[] };

function KeywordEditor({ settings, onChange, facet, live }: KeywordProps): JSX.Element {
  const { words, only } = keywordsOf(settings, facet);
  // What is typed is kept as it is for as long as it means the same words, so that a last comma stays.
  const [typed, setTyped] = useState('');
  function type(text: string): void {
    setTyped(text);
    onChange(withKeywords(settings, facet, { words: splitWords(text), only }));
  }
  function setOnly(chosen: boolean): void {
    const list = chosen ? [...new Set([...words, ...live])] : words.filter((word) => !live.includes(word));
    onChange(withKeywords(settings, facet, { words: list, only: chosen }));
  }
  return (
    <details>
      <summary class="muted small">Keywords of {labelOf(facet)}</summary>
      <div class="stack tight">
        <p class="muted small">
          A sentence with one of its keywords is taken to be about this facet.
          {!only &&
            live.length > 0 &&
            ` It now goes by: ${live.slice(0, 30).join(', ')}${live.length > 30 ? ' and more' : ''}.`}
        </p>
        <label class="field">
          <span>{`${only ? 'All keywords' : 'More keywords'} for ${labelOf(facet)}, with commas between`}</span>
          <textarea
            rows={only ? 5 : 2}
            value={String(splitWords(typed)) === String(words) ? typed : words.join(', ')}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <Check checked={only} onChange={setOnly}>
          Edit the whole list, and use no others
        </Check>
      </div>
    </details>
  );
}

function NewFacet({
  settings,
  onChange,
  dataset,
  taken,
}: EditorProps & { dataset: string; taken: string[] }): JSX.Element {
  const [typed, setTyped] = useState('');
  const suggested = useLoading(() => client.suggestFacets(dataset), [dataset]).value?.facets ?? [];
  const fresh = suggested.filter(({ name }) => !taken.some((other) => isNamed(other, name))).slice(0, 8);
  function add(): void {
    onChange(splitWords(typed).reduce(withNewFacet, settings));
    setTyped('');
  }
  return (
    <form class="stack tight" onSubmit={submitting(add)}>
      <div class="row bottom">
        <Input label="Add a facet by name" placeholder="parking" value={typed} onChange={setTyped} />
        <Button inactive={!typed.trim()}>Add</Button>
      </div>
      {fresh.length > 0 && (
        <div class="badges">
          {fresh.map((subject) => (
            <button
              key={subject.name}
              type="button"
              class="chip"
              onClick={() => onChange(combined(settings, settingsFor([subject])))}
            >
              + {labelOf(subject.name)} <span class="muted">in {percent(subject.share)} of reviews</span>
            </button>
          ))}
        </div>
      )}
    </form>
  );
}

type FacetsProps = EditorProps & { dataset: string; live: FacetReport[]; preview?: Preview };

export function Facets({ dataset, live, preview, ...editor }: FacetsProps): JSX.Element {
  const { settings, onChange } = editor;
  const found = preview?.columns.flatMap(({ role, facet }) => (role === 'facet' && facet) || []) ?? [];
  const names = [...new Set([...live.map(({ name }) => name), ...found, ...Object.keys(settings.facets ?? {})])];
  const isUsed = (name: string): boolean => !settings.ignore?.some((other) => isNamed(other, name));
  return (
    <Card
      title="Facets"
      about="The things that each review is rated on. Untick one to leave it out. A new one needs no ratings."
    >
      <ul class="entries compact">
        {names.map((name) => (
          <li key={name}>
            <Check checked={isUsed(name)} onChange={(used) => onChange(withIgnored(settings, name, !used))}>
              <strong>{labelOf(name)}</strong>
            </Check>
            {isUsed(name) && !isOverall(name) && (
              <KeywordEditor
                {...editor}
                facet={name}
                live={live.find((facet) => facet.name === name)?.keywords ?? []}
              />
            )}
          </li>
        ))}
      </ul>
      <NewFacet {...editor} dataset={dataset} taken={names} />
    </Card>
  );
}
