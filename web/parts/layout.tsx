import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';

export type Tone = 'good' | 'bad' | 'warn' | 'busy' | 'plain';

interface SectionProps {
  title: string;
  about?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, about, actions, children }: SectionProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · facetrate`;
  }, [title]);
  return (
    <>
      <header class="row apart">
        <div>
          <h1>{title}</h1>
          {about && <p class="muted">{about}</p>}
        </div>
        {actions && <div class="row bottom">{actions}</div>}
      </header>
      {children}
    </>
  );
}

export function Card({ title, about, actions, children }: SectionProps): JSX.Element {
  return (
    <section class="card stack" aria-label={title} tabIndex={-1}>
      <header class="row apart">
        <div>
          <h2>{title}</h2>
          {about && <p class="muted small">{about}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, about, actions }: SectionProps): JSX.Element {
  return (
    <section class="card empty" tabIndex={-1}>
      <h2>{title}</h2>
      <p>{about}</p>
      <div class="row">{actions}</div>
    </section>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

type Figure = [name: string, value: ComponentChildren, meaning?: string];

/** A few headline numbers, each under its name and over what it means. */
export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value, meaning]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          {meaning && <dd class="muted small">{meaning}</dd>}
        </div>
      ))}
    </dl>
  );
}
