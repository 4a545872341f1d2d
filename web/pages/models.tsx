import type { JSX } from 'preact';
import { formatTime } from '../../shared/api/client/wording.ts';
import type { Version } from '../../shared/flow/versions.ts';
import { formatCount } from '../../shared/wording.ts';
import { Badge, Card, Choice, Page, Table } from '../parts/layout.tsx';
import { Loaded, useAction, useLoading } from '../parts/loading.tsx';
import { goTo, linkTo } from '../place.ts';
import { client } from '../session.ts';
import { NoModel, type PageProps } from './page.tsx';
import { VersionReport } from './version-report.tsx';

type VersionsProps = PageProps & { versions: Version[] };

function History({ dataset, place, reload, versions }: VersionsProps): JSX.Element {
  const change = useAction(reload);
  const rows = versions.map(({ version, live, held, createdAt, recipe, reviews, mean }) => [
    <a href={linkTo({ ...place, version: String(version) })}>Version {version}</a>,
    live ? (
      <Badge tone="good">live</Badge>
    ) : (
      <div class="row unbroken">
        <button
          type="button"
          class="button quiet"
          aria-label={`Promote version ${version}`}
          disabled={change.busy}
          onClick={() => change.run(() => client.promote(dataset.name, version))}
        >
          Promote
        </button>
        {held && <Badge tone="warn">held</Badge>}
      </div>
    ),
    mean?.errors.micro.toFixed(3) ?? 'not measured',
    mean?.baselines.median.micro.toFixed(3) ?? '',
    formatCount(reviews),
    recipe,
    formatTime(createdAt),
  ]);
  const rollBack = versions.length > 1 && (
    <button
      type="button"
      class="button"
      disabled={change.busy}
      onClick={() => change.run(() => client.rollBack(dataset.name))}
    >
      Roll back
    </button>
  );
  return (
    <Card title="Versions" about="The live one answers every request that names no other." actions={rollBack}>
      {change.failure}
      <div class="long unbroken">
        <Table header={['Version', 'Status', 'Error', 'Baseline', 'Reviews', 'Recipe', 'Trained']} rows={rows} />
      </div>
    </Card>
  );
}

function Versions(props: VersionsProps): JSX.Element {
  const { dataset, place, versions } = props;
  const named = (wanted?: string | number): Version | undefined =>
    versions.find(({ version }) => version === Number(wanted));
  const shown = named(place.version) ?? named(dataset.liveVersion) ?? versions[0];
  const base = named(place.base) === shown ? undefined : named(place.base);
  const optionOf = ({ version, live }: Version): [string, string] => [
    String(version),
    `Version ${version}${live ? ' (live)' : ''}`,
  ];
  const choices = (
    <>
      <Choice
        label="Show"
        value={String(shown.version)}
        options={versions.map(optionOf)}
        onChange={(version) => goTo({ ...place, version })}
      />
      {versions.length > 1 && (
        <Choice
          label="Compare with"
          value={String(base?.version ?? '')}
          options={[['', 'Nothing'], ...versions.filter((other) => other !== shown).map(optionOf)]}
          onChange={(other) => goTo({ ...place, base: other || undefined })}
        />
      )}
    </>
  );
  return (
    <Page title="Models" about="Every figure comes from reviews that the model had not seen." actions={choices}>
      <History {...props} />
      <VersionReport dataset={dataset.name} shown={shown} base={base} place={place} />
    </Page>
  );
}

export function ModelsPage(props: PageProps): JSX.Element {
  const { name, liveVersion, latestRun } = props.dataset;
  const listing = useLoading(async () => (latestRun ? (await client.listVersions(name)).versions : []), [name], {
    changes: [liveVersion, latestRun?.version],
  });
  return (
    <Loaded from={listing}>
      {(versions) =>
        versions.length > 0 ? (
          <Versions {...props} versions={versions} />
        ) : (
          <Page title="Models">
            <NoModel dataset={props.dataset} />
          </Page>
        )
      }
    </Loaded>
  );
}
