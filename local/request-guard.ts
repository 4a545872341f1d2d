/** Keeps web pages from using a browser to reach the server, whether across origins or by DNS rebinding. */

import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { MiddlewareHandler } from 'hono';
import { FacetrateError } from '../shared/errors.ts';

const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));

/** `host` is the address that the server is bound to, and `names` are any more that clients know it by. */
export function requestGuard(host: string, names: string[]): MiddlewareHandler {
  const known = new Set([...names, ...(isLoopback(host) ? [] : [host, hostname()])].map((name) => name.toLowerCase()));
  // Rebinding needs a name, so a server that others can reach answers to any address.
  const isOurs = (name: string): boolean =>
    isLoopback(name) || known.has(name) || (!isLoopback(host) && isIP(name) > 0);

  return async (context, next) => {
    const target = URL.parse(`http://${context.req.header('host') ?? ''}`);
    if (!target || !isOurs(unbracketed(target.hostname))) {
      throw new FacetrateError(
        'foreign-host',
        'This server does not go by that name. Use localhost, or serve with --allow-host.',
      );
    }
    const origin = context.req.header('origin');
    if (origin !== undefined && URL.parse(origin)?.host !== target.host) {
      throw new FacetrateError('foreign-origin', 'This server answers no web page but its own console.');
    }
    return next();
  };
}
