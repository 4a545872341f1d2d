import type { ComponentChildren, JSX } from 'preact';
import { refreshAll } from '../state/loading.ts';
import { Button } from './controls.tsx';
import { Notice } from './layout.tsx';

interface LoadedProps<T> {
  from: { value?: T; error?: Error };
  children(value: T): ComponentChildren;
}

/** The loading and error states of every view. */
export function Loaded<T>({ from: { value, error }, children }: LoadedProps<T>): JSX.Element {
  return (
    <>
      {error && (
        <Notice tone="bad">
          {error.message}{' '}
          <Button kind="quiet" onClick={refreshAll}>
            Try again
          </Button>
        </Notice>
      )}
      {value === undefined ? !error && <div class="loading" role="status" aria-label="Loading" /> : children(value)}
    </>
  );
}

/** Why an action failed, if it did. */
export const Failure = ({ error }: { error?: { message: string } }): JSX.Element | null =>
  error ? <Notice tone="bad">{error.message}</Notice> : null;
