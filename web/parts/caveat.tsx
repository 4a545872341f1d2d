import type { JSX } from 'preact';
import { CAVEATS, labelOf } from '../wording.ts';
import { Badge } from './layout.tsx';

type Doubted = { caveat?: keyof typeof CAVEATS };

export const CaveatBadge = ({ caveat }: Doubted): JSX.Element | null =>
  caveat ? <Badge tone={caveat === 'no-better-than-guessing' ? 'warn' : 'plain'}>{CAVEATS[caveat].words}</Badge> : null;

/** Says what the badges of these facets mean. */
export function CaveatNotes({ of }: { of: Doubted[] }): JSX.Element {
  const notes = Object.entries(CAVEATS).filter(([name]) => of.some(({ caveat }) => caveat === name));
  return (
    <>
      {notes.map(([name, { words, meaning }]) => (
        <p key={name} class="muted small">
          <strong>{labelOf(words)}.</strong> {meaning}
        </p>
      ))}
    </>
  );
}
