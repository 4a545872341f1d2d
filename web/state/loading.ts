import { useEffect, useRef, useState } from 'preact/hooks';
import { ERROR_STATUSES, FacetrateError } from '../../shared/errors.ts';
import { sharedValue } from './shared-value.ts';

export interface Loading<T> {
  value?: T;
  error?: FacetrateError;
}

interface Refreshing<T> {
  /** It loads again when one of these changes, and shows the last value meanwhile. */
  changes?: unknown[];
  /** It loads again after this many milliseconds. */
  refreshAfter?(value: T): number;
}

/** Longer than API Gateway waits for a function. */
const PATIENCE_MILLISECONDS = 35_000;
const LONGEST_PAUSE_MILLISECONDS = 15_000;

const refreshes = sharedValue(0);

/** Loads all that is on the page again, since one change can alter any figure. */
export const refreshAll = (): void => refreshes.set(refreshes.get() + 1);

function inTime<T>(load: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new FacetrateError('stalled', 'The server is taking too long to answer.');
    setTimeout(() => reject(late), PATIENCE_MILLISECONDS);
    load().then(resolve, reject);
  });
}

/** A fault of the network or the server, or too many requests, may be over by the next attempt. */
const mayPass = ({ code }: FacetrateError): boolean => ERROR_STATUSES[code] >= 429;

/** Loads the value that `inputs` identify. The value for other inputs is never shown, but a stale one for these is. */
export function useLoading<T>(
  load: () => Promise<T>,
  inputs: unknown[],
  { changes = [], refreshAfter }: Refreshing<T> = {},
): Loading<T> {
  const subject = JSON.stringify(inputs);
  const [state, setState] = useState<Loading<T> & { subject?: string }>({});

  useEffect(() => {
    let wanted = true;
    // Animation frames do not come to a hidden tab, so a forgotten console makes no billed requests.
    const later = (pause: number, failures: number): unknown =>
      setTimeout(() => requestAnimationFrame(() => wanted && attempt(failures)), pause);

    async function attempt(failures: number): Promise<void> {
      try {
        const value = await inTime(load);
        if (!wanted) return;
        setState({ subject, value });
        if (refreshAfter) later(refreshAfter(value), 0);
      } catch (thrown) {
        if (!wanted) return;
        const error = thrown as FacetrateError;
        // What is on show stays through a passing fault, so that nothing is taken from under the user's hands.
        setState((last) => ({ ...(last.subject === subject && mayPass(error) && last), subject, error }));
        if (refreshAfter || mayPass(error))
          later(Math.min(1000 * 2 ** failures, LONGEST_PAUSE_MILLISECONDS), failures + 1);
      }
    }
    void attempt(0);
    return (): void => {
      wanted = false;
    };
  }, [subject, refreshes.use(), JSON.stringify(changes)]);

  return state.subject === subject ? state : {};
}

export interface Action {
  busy: boolean;
  /** Why the last one failed. */
  error?: FacetrateError;
  /** Does nothing while the last one is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Runs what a user asked for, and then refreshes the page. Its error goes when one of `causes` changes. */
export function useAction(causes: unknown[] = []): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });
  const running = useRef(false);
  useEffect(() => setState({ busy: running.current }), [JSON.stringify(causes)]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const error = await work().then(
      () => undefined,
      (thrown: FacetrateError) => thrown,
    );
    running.current = false;
    setState({ busy: false, error });
    refreshAll();
  }
  return { ...state, run };
}

/** The value, once it has stopped changing for a moment. */
export function useSettled<T>(value: T, milliseconds = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return (): void => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}
