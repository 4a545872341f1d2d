import { Client } from '../../shared/api/client/client.ts';
import type { Access } from '../../shared/api/keys.ts';
import { sharedValue } from './shared-value.ts';

/** The key is kept for as long as the tab is open, and never in a cookie or an address. */
const KEY_ITEM = 'facetrate-key';
/** Every sign-out leaves a new mark for all tabs. A tab's key holds only while the mark is as it was at sign-in. */
const MARK_ITEM = 'facetrate-signed-out';

const markIn = (storage: Storage): string => storage.getItem(MARK_ITEM) ?? '';

function validKey(): string | undefined {
  if (markIn(sessionStorage) !== markIn(localStorage)) sessionStorage.clear();
  return sessionStorage.getItem(KEY_ITEM) ?? undefined;
}

export const storedKey = validKey();
export const client = new Client(new URL('.', location.href).href, storedKey);

export const access = sharedValue<Access>({ scope: 'read' });
/** The API decides what a key may do. This only keeps buttons that it would refuse off the page. */
export const canEdit = (): boolean => access.get().scope === 'admin';

/** Starting afresh leaves nothing of the last user in the page. */
function followKey(): void {
  if (validKey() === storedKey) return;
  document.body.hidden = true;
  location.reload();
}

// `pageshow` is for a page that Back brings out of the browser's cache.
for (const event of ['storage', 'pageshow']) addEventListener(event, followKey);

export function signIn(key: string): void {
  sessionStorage.setItem(KEY_ITEM, key);
  sessionStorage.setItem(MARK_ITEM, markIn(localStorage));
  location.reload();
}

export function signOut(): void {
  localStorage.setItem(MARK_ITEM, String(Date.now()));
  followKey();
}
