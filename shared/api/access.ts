/** Who may call what. It goes by a request's method and path alone, so that a new route cannot be left open. */
import type { Context, MiddlewareHandler } from 'hono';
import { tryDecode } from 'hono/utils/url';
import { type Access, checkReach, checkScope, type Keys, type Scope } from './keys.ts';

declare module 'hono' {
  interface ContextVariableMap {
    access: Access;
    keys: Keys;
  }
}

/** These answer with only what the key may see. */
const FOR_ANY_DATASET = ['/v1/datasets', '/v1/access'];

/** The scope that a route needs. `path` may be a pattern. */
export function scopeFor(method: string, path: string): Scope {
  if (/^\/v1\/datasets\/[^/]+\/rate$/.test(path)) return 'rate';
  return /^(get|head)$/i.test(method) && /^\/v1\/(datasets|access)\b/.test(path) ? 'read' : 'admin';
}

function check({ req }: Context, access: Access): void {
  const scope = scopeFor(req.method, req.path);
  checkScope(access, scope);
  if (scope === 'read' && FOR_ANY_DATASET.includes(req.path)) return;
  const [, , area, dataset] = req.path.split('/');
  // Hono decodes a route's parameters in the same way.
  checkReach(access, area === 'datasets' && dataset ? tryDecode(dataset, decodeURIComponent) : undefined);
}

/** If the API is `open`, anyone may do anything. */
export const demandKey =
  (keys: Keys, open = false): MiddlewareHandler =>
  async (c, next) => {
    const access: Access = open ? { scope: 'admin' } : await keys.accessOf(c.req.header('Authorization'));
    check(c, access);
    c.set('access', access);
    c.set('keys', keys);
    await next();
  };
