import type { JSX } from 'preact';
import { Button } from '../../parts/controls.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import type { Opened } from '../../state/insights.ts';
import { useLoading } from '../../state/loading.ts';
import { type Place, replacePlace } from '../../state/place.ts';
import { client } from '../../state/session.ts';
import { ReviewList } from './review-list.tsx';

interface DrawerProps {
  dataset: string;
  place: Place;
}

function Drawer({ dataset, place, opened }: DrawerProps & { opened: Opened }): JSX.Element {
  const { title, ...query } = opened;
  const summary = useLoading(() => client.insights(dataset).ask('summary'), [dataset]);
  const close = (): void => replacePlace({ ...place, open: undefined });
  const turn = (start: number): void =>
    replacePlace({ ...place, open: JSON.stringify({ ...opened, cursor: String(start) }) });
  return (
    <Dialog title={String(title)} kind="drawer" onClose={close}>
      <div class="row apart">
        <h2>{String(title)}</h2>
        <Button onClick={close}>Close</Button>
      </div>
      <Loaded from={summary}>
        {({ facets }) => <ReviewList dataset={dataset} facets={facets} query={query} onTurn={turn} />}
      </Loaded>
    </Dialog>
  );
}

/** A link that was cut short opens nothing. */
function openedIn({ open = '' }: Place): Opened | undefined {
  try {
    return JSON.parse(open);
  } catch {
    return undefined;
  }
}

/** The reviews behind a figure, over the page that has the figure. */
export function ReviewsDrawer(props: DrawerProps): JSX.Element | null {
  const opened = openedIn(props.place);
  return opened ? <Drawer {...props} opened={opened} /> : null;
}
