import type { JSX } from 'preact';
import { formatTime } from '../../../shared/api/client/wording.ts';
import type { Version } from '../../../shared/flow/versions.ts';
import { formatCount } from '../../../shared/wording.ts';
import { Button } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { Table, useFirstRows } from '../../parts/table.tsx';
import { useAction } from '../../state/loading.ts';
import { linkTo } from '../../state/place.ts';
import { canEdit, client } from '../../state/session.ts';
import type { PageProps } from '../page.tsx';
import { gainOf, gainWords } from './verdict.ts';

export function History({ dataset, place, versions }: PageProps & { versions: Version[] }): JSX.Element {
  const { name, liveVersion, previousVersion } = dataset;
  const change = useAction([place.version]);
  const [shown, more] = useFirstRows(versions, 6);

  async function rollBack(): Promise<void> {
    const about = `Version ${previousVersion} will rate reviews in place of version ${liveVersion}, which is kept.`;
    const question = {
      title: `Go back to version ${previousVersion}?`,
      about,
      action: `Use version ${previousVersion}`,
    };
    if (await confirmed(question)) await client.rollBack(name, liveVersion);
  }

  const rows = shown.map(({ version, live, held, createdAt, recipe, reviews, mean }) => [
    <span class="row unbroken">
      <a href={linkTo({ ...place, version: String(version) })}>Version {version}</a>
      {live ? <Badge tone="good">live</Badge> : held && <Badge tone="warn">held back</Badge>}
    </span>,
    mean ? gainWords(gainOf(mean)) : 'not checked',
    formatCount(reviews),
    recipe,
    formatTime(createdAt),
    !live && canEdit() && (
      <Button
        kind="quiet"
        key={version}
        label={`Make live: version ${version}`}
        onClick={() => change.run(() => client.promote(name, version))}
      >
        Make live
      </Button>
    ),
  ]);
  return (
    <Card
      title="Versions"
      about="Each training makes a version. It goes live unless it is worse than the live one, which is the one in use."
      actions={previousVersion && canEdit() && <Button onClick={() => change.run(rollBack)}>Roll back</Button>}
    >
      <Failure error={change.error} />
      <Table header={['Version', 'Accuracy', 'Reviews', 'Recipe', 'Trained', ' Action']} rows={rows} />
      {more}
    </Card>
  );
}
