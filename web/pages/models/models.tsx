import type { JSX } from 'preact';
import type { Version } from '../../../shared/flow/versions.ts';
import { Choice } from '../../parts/controls.tsx';
import { Notice, Page } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { useLoading } from '../../state/loading.ts';
import { goTo } from '../../state/place.ts';
import { client } from '../../state/session.ts';
import { NoModel, type PageProps } from '../page.tsx';
import { History } from './history.tsx';
import { VersionReport } from './version-report.tsx';

function Versions(props: PageProps & { versions: Version[] }): JSX.Element {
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
    <Page title="Models" about="How far the ratings can be trusted." actions={choices}>
      {place.version && !named(place.version) && <Notice tone="warn">{`There is no version ${place.version}.`}</Notice>}
      <VersionReport dataset={dataset.name} shown={shown} base={base} place={place} />
      <History {...props} />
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
