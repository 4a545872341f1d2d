import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PAGES, pageNamed } from './pages/pages.ts';
import { Brand } from './parts/brand.tsx';
import { Button, Choice } from './parts/controls.tsx';
import { Icon } from './parts/icon.tsx';
import { Badge } from './parts/layout.tsx';
import { goTo, linkTo, type Place, pageOf } from './state/place.ts';
import { access, signOut, storedKey } from './state/session.ts';

const GROUPS = [...new Set(PAGES.flatMap(({ menu }) => menu?.group ?? []))];

function Menu({ place, current }: { place: Place; current?: string }): JSX.Element {
  return (
    <nav aria-label="Pages">
      {GROUPS.flatMap((group) => [
        <p key={group}>{group}</p>,
        ...PAGES.map(
          ({ name, menu }) =>
            menu?.group === group && (
              <a key={name} href={linkTo(pageOf(place, name))} aria-current={name === current ? 'page' : undefined}>
                <Icon name={menu.icon} />
                {menu.title}
              </a>
            ),
        ),
      ])}
    </nav>
  );
}

export function Sidebar({ place, names }: { place: Place; names: string[] }): JSX.Element {
  const { dataset } = place;
  const { scope, dataset: onlyDataset } = access.use();
  // On a phone, the menu is behind a button.
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(false), [place.page, dataset]);
  const { name, under = name } = pageNamed(place.page);
  const current = place.page === 'new' || place.page === 'reference' ? undefined : under;
  return (
    <header class="sidebar">
      <Brand />
      {dataset !== undefined && (
        <Choice
          label="Dataset"
          value={dataset}
          options={[...new Set([...names, dataset])].map((option) => [option, option])}
          onChange={(chosen) => goTo({ page: current, dataset: chosen })}
        />
      )}
      <button
        type="button"
        class="button menu"
        aria-label="Menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name={isOpen ? 'cross' : 'menu'} />
      </button>
      {dataset !== undefined && <Menu place={place} current={current} />}
      <div class="links">
        {scope === 'admin' && !onlyDataset && <a href={linkTo({ page: 'new', dataset })}>New dataset</a>}
        <a href={linkTo({ page: 'reference', dataset })}>API reference</a>
        {storedKey && (
          <Button kind="quiet" onClick={signOut}>
            Sign out
          </Button>
        )}
        {scope === 'read' && names.length > 0 && <Badge tone="plain">view only</Badge>}
      </div>
    </header>
  );
}
