import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../shared/wording.ts';
import { Button } from './controls.tsx';

interface TableProps {
  /** A name that begins with a space is for screen readers only. */
  header: string[];
  /** Each row's first cell says what the row is about. Give a row's button a key, or its focus passes to the next row's. */
  rows: ComponentChildren[][];
}

/** On a phone each row becomes a block, with every cell under its column's name, so that none is out of sight. */
export function Table({ header, rows }: TableProps): JSX.Element {
  const isUnseen = (name: string): boolean => name.startsWith(' ');
  return (
    <Scrolling label={header.join(', ')}>
      <table class="folding">
        <thead>
          <tr>
            {header.map((name) => (
              <th scope="col">{isUnseen(name) ? <span class="unseen">{name}</span> : name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr>
              <th scope="row">{first}</th>
              {cells.map((cell, at) => (
                <td data-column={isUnseen(header[at + 1]) ? undefined : header[at + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

/** What is too wide scrolls, by keyboard too, and has a shadow at the edge behind which there is more. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const allowFocus = (box: HTMLElement | null): void => {
    if (box && box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  };
  return (
    <figure class="scrolls" aria-label={label} ref={allowFocus}>
      {children}
    </figure>
  );
}

interface PagerProps {
  /** How many entries come before the page, are on it, and are in the whole list. */
  start: number;
  count: number;
  total: number;
  size: number;
  onTurn(start: number): void;
}

export function Pager({ start, count, total, size, onTurn }: PagerProps): JSX.Element | null {
  if (count === total) return null;
  return (
    <div class="row apart">
      <Button inactive={start === 0} onClick={() => onTurn(Math.max(0, start - size))}>
        Previous
      </Button>
      <span class="muted" role="status">{`${start + 1} to ${start + count} of ${formatCount(total)}`}</span>
      <Button inactive={start + count >= total} onClick={() => onTurn(start + count)}>
        Next
      </Button>
    </div>
  );
}

/** The start of a long list, and the button that shows the rest. */
export function useFirstRows<T>(all: T[], count: number): [shown: T[], button: ComponentChildren] {
  const [isWhole, setWhole] = useState(false);
  const button = all.length > count && (
    <div>
      <Button kind="quiet" onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Show fewer' : `Show all ${formatCount(all.length)}`}
      </Button>
    </div>
  );
  return [isWhole ? all : all.slice(0, count), button];
}
