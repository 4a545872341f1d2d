import type { ComponentChildren, JSX } from 'preact';
import { formatTime, wordsOfCorrection } from '../../../shared/api/client/wording.ts';
import type { Correction } from '../../../shared/flow/corrections.ts';
import { countOf } from '../../../shared/wording.ts';
import { Button } from '../../parts/controls.tsx';
import { Card, Empty, Notice, Page } from '../../parts/layout.tsx';
import { Failure, Loaded } from '../../parts/loaded.tsx';
import { Pager, Table } from '../../parts/table.tsx';
import { reviewLink } from '../../state/insights.ts';
import { useAction, useLoading } from '../../state/loading.ts';
import { goTo, linkTo } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import { labelOf } from '../../wording.ts';
import { Retrain, RunProgress } from '../files/run-progress.tsx';
import type { PageProps } from '../page.tsx';

const PAGE_SIZE = 25;

export function CorrectionsPage({ dataset, place }: PageProps): JSX.Element {
  const { name, latestRun, pending } = dataset;
  const start = Number(place.start) || 0;
  const loading = useLoading(() => client.listCorrections(name, { limit: PAGE_SIZE, cursor: String(start) }), [name], {
    changes: [start, latestRun?.version],
  });
  const undoing = useAction([start]);
  async function undo({ id }: Correction): Promise<void> {
    await client.undoCorrection(name, id);
    if (start > 0 && loading.value?.corrections.length === 1) goTo({ ...place, start: undefined });
  }
  const rowOf = (correction: Correction): ComponentChildren[] => [
    <a class="quoted" href={reviewLink(place, correction.review)} dir="auto">
      {correction.excerpt || 'A review with no text'}
    </a>,
    labelOf(correction.facet),
    wordsOfCorrection(correction),
    formatTime(correction.createdAt),
    canEdit() && (
      <Button kind="quiet" key={correction.id} onClick={() => undoing.run(() => undo(correction))}>
        Undo
      </Button>
    ),
  ];
  const actions = canEdit() && (
    <>
      <a class="button" href={linkTo({ page: 'sample', dataset: name })}>
        Rate a sample
      </a>
      <Retrain dataset={dataset} />
    </>
  );
  const reviews = <a href={linkTo({ page: 'reviews', dataset: name })}>Go to the reviews</a>;
  return (
    <Page
      title="Corrections"
      about="They show in the figures at once. The model learns from the ratings when you retrain."
      actions={actions}
    >
      {(pending || latestRun?.held || latestRun?.error) && <RunProgress dataset={dataset} />}
      <Loaded from={loading}>
        {({ corrections, total, untrained }) =>
          total === 0 ? (
            <Empty
              title="No corrections yet"
              about='Where the model has a review wrong, choose "Correct this" under it.'
              actions={reviews}
            />
          ) : (
            <Card title={countOf(total, 'correction')}>
              {untrained > 0 && !pending && (
                <Notice tone="busy">{`The model has yet to learn from ${countOf(untrained, 'rating')}.`}</Notice>
              )}
              <Failure error={undoing.error} />
              <Table header={['Review', 'Facet', 'Correction', 'Made', ' Action']} rows={corrections.map(rowOf)} />
              <Pager
                start={start}
                count={corrections.length}
                total={total}
                size={PAGE_SIZE}
                onTurn={(next) => goTo({ ...place, start: String(next) })}
              />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
