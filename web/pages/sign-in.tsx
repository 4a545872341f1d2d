import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Brand } from '../parts/brand.tsx';
import { Button, submitting } from '../parts/controls.tsx';
import { Notice, Page } from '../parts/layout.tsx';
import { linkTo } from '../state/place.ts';
import { signIn, storedKey } from '../state/session.ts';

export function SignInPage({ refusal }: { refusal: string }): JSX.Element {
  const [key, setKey] = useState('');
  return (
    <div class="sign-in stack">
      <Brand />
      <form class="card stack" onSubmit={submitting(() => signIn(key))}>
        <Page title="Sign in" about="Your key stays in this tab until you close it." />
        {/* A password manager files the key under this. */}
        <input type="text" autocomplete="username" value="facetrate" hidden />
        <label class="field">
          <span>Key</span>
          <input
            type="password"
            autocomplete="current-password"
            placeholder="fr_…"
            required
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        {storedKey && !key && <Notice tone="bad">{refusal}</Notice>}
        <Button kind="primary">Sign in</Button>
      </form>
      <p class="muted small">
        No key yet? Whoever runs facetrate for you can make one in Settings, or with{' '}
        <code>facetrate keys create --scope admin</code>.
      </p>
      <a href={linkTo({ page: 'reference' })}>API reference</a>
    </div>
  );
}
