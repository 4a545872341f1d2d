import { useRef, useState } from 'preact/hooks';
import type { Correction, Sample } from '../../../shared/flow/corrections.ts';
import { useLoading } from '../../state/loading.ts';
import { client } from '../../state/session.ts';

type Drawn = Sample['reviews'][number];

interface Answered {
  review: Drawn;
  isRating: boolean;
  saved: Promise<Correction>;
}

export interface SampleRating {
  /** Null once the sample has run out. */
  review: Drawn | null;
  rated: number;
  canUndo: boolean;
  /** With no rating, it says that the review is not about the facet. */
  answer(rating?: number): void;
  undo(): void;
}

/** More are fetched after this many answers, well before those in hand run out. */
const ANSWERS_A_FETCH = 10;

/** The next review shows at once, while the answer is saved. One that cannot be saved comes up again. */
export function useSample(dataset: string, facet: string): { value?: SampleRating; error?: Error } {
  const seen = useRef(new Map<number, Drawn>());
  const answers = useRef<Answered[]>([]);
  const ratedBefore = useRef<number>(undefined);
  const [{ failure }, show] = useState<{ failure?: Error }>({});
  // Saves and undos go in order, so that an undo cannot overtake what it undoes.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.current.then(work);
    queue.current = result.catch(() => undefined);
    return result;
  }

  const { value, error } = useLoading(() => inTurn(() => client.drawSample(dataset, facet)), [dataset, facet], {
    changes: [Math.floor(answers.current.length / ANSWERS_A_FETCH)],
  });
  if (!value) return { error };
  ratedBefore.current ??= value.rated;
  for (const review of value.reviews) seen.current.set(review.key, review);
  const next = (): Drawn | undefined =>
    [...seen.current.values()].find(({ key }) => !answers.current.some(({ review }) => review.key === key));

  function answer(rating?: number): void {
    const review = next();
    if (!review) return;
    const what = rating === undefined ? { passage: { start: 0, end: review.text.length } } : { rating };
    const saved = inTurn(() => client.correct(dataset, { review: review.key, facet, sampled: true, ...what }));
    answers.current.push({ review, isRating: rating !== undefined, saved });
    show({});
    saved.catch((thrown: Error) => {
      answers.current = answers.current.filter((other) => other.saved !== saved);
      show({ failure: thrown });
    });
  }

  function undo(): void {
    const last = answers.current.pop();
    show({});
    if (last)
      inTurn(async () => client.undoCorrection(dataset, (await last.saved).id)).catch((thrown: Error) =>
        show({ failure: thrown }),
      );
  }

  const rated = ratedBefore.current + answers.current.filter(({ isRating }) => isRating).length;
  return {
    value: { review: next() ?? null, rated, canUndo: answers.current.length > 0, answer, undo },
    error: failure ?? error,
  };
}
