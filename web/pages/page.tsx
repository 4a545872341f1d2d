import type { JSX } from 'preact';
import type { Dataset } from '../../shared/flow/datasets.ts';
import { Empty } from '../parts/layout.tsx';
import { linkTo, type Place } from '../state/place.ts';

export interface PageProps {
  dataset: Dataset;
  /** It always names the dataset. */
  place: Place;
}

/** What a page that needs a model shows until there is one. */
export function NoModel({ dataset: { name, pending } }: { dataset: Dataset }): JSX.Element {
  return (
    <Empty
      title={pending ? 'The first model is training' : 'No live model yet'}
      about={pending ? 'This page fills in when it is ready.' : 'The overview says what is missing.'}
      actions={
        <a class="button" href={linkTo({ page: 'overview', dataset: name })}>
          Go to the overview
        </a>
      }
    />
  );
}
