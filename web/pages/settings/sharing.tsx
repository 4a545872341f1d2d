import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../../shared/api/client/wording.ts';
import type { KeyInfo, NewKey, Scope } from '../../../shared/api/keys.ts';
import { Button, Choice, Input, submitting } from '../../parts/controls.tsx';
import { confirmed } from '../../parts/dialog.tsx';
import { Card, Notice } from '../../parts/layout.tsx';
import { Failure } from '../../parts/loaded.tsx';
import { Table } from '../../parts/table.tsx';
import { useAction, useLoading } from '../../state/loading.ts';
import { client } from '../../state/session.ts';

const SCOPES: Record<Scope, string> = {
  read: 'Look, but change nothing',
  admin: 'Change anything',
  rate: 'Only rate reviews, by the API',
};

export function Sharing({ dataset }: { dataset: string }): JSX.Element {
  const listing = useLoading(() => client.listKeys(), []);
  const [name, setName] = useState('');
  const [scope, setScope] = useState<Scope>('read');
  const [made, setMade] = useState<NewKey>();
  const action = useAction([name]);
  async function make(): Promise<void> {
    setMade(await client.createKey({ name, scope, dataset }));
    setName('');
  }
  async function revoke(key: KeyInfo): Promise<void> {
    if (
      !(await confirmed({
        title: `Revoke the key of ${key.name || key.id}?`,
        about: 'It stops working within seconds.',
        action: 'Revoke',
      }))
    )
      return;
    await client.revokeKey(key.id);
    if (made?.id === key.id) setMade(undefined);
  }
  const rows = (listing.value?.keys ?? [])
    .filter((key) => key.dataset === dataset)
    .map((key) => [
      <span class="name">{key.name || key.id}</span>,
      SCOPES[key.scope],
      formatTime(key.createdAt),
      <Button
        kind="quiet"
        key={key.id}
        label={`Revoke ${key.name || key.id}`}
        onClick={() => action.run(() => revoke(key))}
      >
        Revoke
      </Button>,
    ]);
  return (
    <Card title="Share" about={`Make a key for a colleague. It opens ${dataset} and no other dataset.`}>
      <form class="row bottom" onSubmit={submitting(() => action.run(make))}>
        <Input label="For whom" value={name} onChange={setName} />
        <Choice
          label="They may"
          value={scope}
          options={Object.entries(SCOPES)}
          onChange={(chosen) => setScope(chosen as Scope)}
        />
        <Button>Make a key</Button>
      </form>
      {made && (
        <Notice tone="good">
          Copy this key now, since it cannot be shown again: <code class="whole">{made.key}</code>
        </Notice>
      )}
      <Failure error={action.error ?? listing.error} />
      {rows.length > 0 && <Table header={['For', 'They may', 'Made', ' Action']} rows={rows} />}
    </Card>
  );
}
