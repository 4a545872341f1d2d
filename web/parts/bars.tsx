import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from './layout.tsx';

export interface Bar {
  label: ComponentChildren;
  value: number;
  /** The value as it is read out and shown. */
  words: ComponentChildren;
  note?: ComponentChildren;
  tone: Tone;
}

/** Horizontal bars from one axis. They are a list, with every value in words, so they need no other description. */
export function Bars({ bars, most = 0 }: { bars: Bar[]; most?: number }): JSX.Element {
  const values = bars.map(({ value }) => value);
  const least = Math.min(0, ...values);
  const span = Math.max(most, ...values) - least || 1;
  const share = (length: number): string => `${(100 * length) / span}%`;
  return (
    <ul class="bars">
      {bars.map(({ label, value, words, note, tone }) => (
        <li class={tone}>
          <div class="row apart">
            <strong>{label}</strong>
            <span>{words}</span>
          </div>
          <div class="track">
            <i style={{ marginLeft: share(Math.min(value, 0) - least), width: share(Math.abs(value)) }} />
          </div>
          {note && <div class="muted small">{note}</div>}
        </li>
      ))}
    </ul>
  );
}
