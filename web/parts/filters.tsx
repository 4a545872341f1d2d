import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Summary } from '../../shared/insights/schemas/scorecard.ts';
import { useLoading, useSettled } from '../state/loading.ts';
import { currentPlace, goTo, type Place, replacePlace } from '../state/place.ts';
import { client } from '../state/session.ts';
import { labelOf } from '../wording.ts';
import { Chip, Choice, Input, type Option, submitting, toggled } from './controls.tsx';

/** A list starts again from its first page when what it lists has changed. */
export const narrow = (place: Place, change: Place): void => goTo({ ...place, ...change, start: undefined });

interface PlaceInputProps {
  label: string;
  field: 'search' | 'from' | 'to';
  place: Place;
}

/** A field of the address, which follows the typing after a pause. */
export function PlaceInput({ label, field, place }: PlaceInputProps): JSX.Element {
  const value = place[field] ?? '';
  const [typed, setTyped] = useState(value);
  const settled = useSettled(typed);
  useEffect(() => setTyped(value), [value]);
  useEffect(() => {
    // A year is 0002 and then 0020 on the way to being typed.
    if (settled === value || (field !== 'search' && settled.startsWith('0'))) return;
    replacePlace({ ...currentPlace.get(), [field]: settled || undefined, start: undefined });
  }, [settled]);
  return <Input label={label} type={field === 'search' ? 'search' : 'date'} value={typed} onChange={setTyped} />;
}

function ItemPicker({ place }: { place: Place }): JSX.Element {
  const list = useId();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed, 150);
  const find = async (text: string): Promise<string[]> =>
    (await client.insights(place.dataset as string).ask('ranking', { search: text, limit: 30 })).items.map(
      ({ item }) => item,
    );
  const names = useLoading(() => find(search), [], { changes: [search] }).value ?? [];
  function pick(item: string | undefined): void {
    if (item === undefined) return;
    setTyped('');
    narrow(place, { items: [...new Set([...(place.items ?? []), item])] });
  }
  async function pickNearest(): Promise<void> {
    const found = typed.trim() ? await find(typed) : [];
    pick(found.find((name) => name.toLowerCase() === typed.trim().toLowerCase()) ?? found[0]);
  }
  // A choice from the browser's list arrives whole, where typing arrives as inserted or deleted text.
  function onInput(event: Event): void {
    const { value } = event.target as HTMLInputElement;
    if (
      ((event as InputEvent).inputType ?? 'insertReplacementText') === 'insertReplacementText' &&
      names.includes(value)
    )
      pick(value);
  }
  return (
    <form onSubmit={submitting(pickNearest)} onInput={onInput}>
      <Input
        label="Item"
        placeholder={place.items?.length ? 'Add another' : 'All'}
        list={list}
        value={typed}
        onChange={setTyped}
      />
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </form>
  );
}

function SegmentChoice({ name, values, place }: Summary['segments'][number] & { place: Place }): JSX.Element {
  const { segments = [] } = place;
  const isOwn = (pair: string): boolean => pair.startsWith(`${name}=`);
  return (
    <Choice
      label={labelOf(name)}
      value={segments.find(isOwn) ?? ''}
      options={[['', 'All'], ...values.map(({ value }): Option => [`${name}=${value}`, value])]}
      onChange={(pair) =>
        narrow(place, { segments: [...segments.filter((other) => !isOwn(other)), pair].filter(Boolean) })
      }
    />
  );
}

interface FiltersProps {
  /** Of the whole store. */
  summary: Summary;
  place: Place;
  /** The page's own fields. */
  children?: ComponentChildren;
}

export function Filters({ summary, place, children }: FiltersProps): JSX.Element | null {
  const { items = [], segments = [], from, to } = place;
  const isFiltered = items.length + segments.length > 0 || from || to;
  // On a phone they would push the figures off the screen.
  const [isOpen] = useState(() => matchMedia('(min-width: 761px)').matches);
  if (summary.items < 2 && !summary.from && summary.segments.length === 0 && !isFiltered) return null;
  return (
    <section class="stack tight" aria-label="Filters" tabIndex={-1}>
      <details class="filters" open={isOpen}>
        <summary>Filters</summary>
        <div class="row bottom">
          {summary.items > 1 && <ItemPicker place={place} />}
          {summary.from && <PlaceInput label="From" field="from" place={place} />}
          {summary.from && <PlaceInput label="To" field="to" place={place} />}
          {summary.segments.map((segment) => (
            <SegmentChoice key={segment.name} {...segment} place={place} />
          ))}
          {children}
        </div>
      </details>
      {isFiltered && (
        <div class="badges">
          {items.map((item) => (
            <Chip key={item} words={item} onRemove={() => narrow(place, { items: toggled(items, item) })} />
          ))}
          {segments.map((pair) => (
            <Chip
              key={pair}
              words={labelOf(pair.replace('=', ': '))}
              onRemove={() => narrow(place, { segments: toggled(segments, pair) })}
            />
          ))}
          {(from || to) && (
            <Chip
              words={`${from ?? 'The start'} to ${to ?? 'now'}`}
              onRemove={() => narrow(place, { from: undefined, to: undefined })}
            />
          )}
        </div>
      )}
    </section>
  );
}
