import type { JSX } from 'preact';

export function Brand(): JSX.Element {
  return (
    <div class="brand">
      <img src="icon.svg" alt="" width="28" height="28" />
      <span>facetrate</span>
    </div>
  );
}
