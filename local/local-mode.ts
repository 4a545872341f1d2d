import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { scopeFor } from '../shared/api/access.ts';
import { createApp, respondToError } from '../shared/api/app.ts';
import { Keys } from '../shared/api/keys.ts';
import { FacetrateError } from '../shared/errors.ts';
import type { RunEnded } from '../shared/flow/services.ts';
import { PRESIGNED_PATH } from '../shared/storage/folder-store.ts';
import { createModelCache } from '../shared/storage/stored-models.ts';
import { type Closable, type FlowOptions, type LocalServices, openFlows } from './local-flows.ts';
import { answerPresigned } from './presigned-route.ts';
import { isLoopback, requestGuard } from './request-guard.ts';

export interface LocalOptions extends FlowOptions {
  /** 0 takes any that is free. */
  port: number;
  host?: string;
  /** More names by which clients know the server, such as a proxy's. */
  allowHosts?: string[];
}

export interface LocalMode extends Closable {
  url: string;
  services: LocalServices;
  needsKey: boolean;
  /** Made on a start that needs keys and finds no admin key. It cannot be seen again. */
  firstKey?: string;
}

async function listen(app: Hono, port: number, host: string): Promise<Closable & { url: string }> {
  // A 2 GiB upload may take longer than Node's five minutes.
  const server = createAdaptorServer({ fetch: app.fetch, serverOptions: { requestTimeout: 3_600_000 } }) as Server;
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program has it' : error.message;
    throw new FacetrateError('port-in-use', `Cannot listen on ${host} port ${port}: ${cause}. Choose another --port.`);
  });
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return {
    url: `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function makeFirstKey(keys: Keys): Promise<string | undefined> {
  if ((await keys.list()).some(({ scope }) => scope === 'admin')) return undefined;
  return (await keys.create({ name: 'first', scope: 'admin' })).key;
}

async function open(
  options: LocalOptions,
  keep: <Part extends Closable>(part: Part) => Part,
): Promise<Omit<LocalMode, 'close'>> {
  const { port, host = '127.0.0.1', allowHosts = [], onError = console.error } = options;
  const onRunEnded = (event: RunEnded): void => {
    models.forgetPointers();
    options.onRunEnded?.(event);
  };
  const { services, start } = await openFlows({ ...options, onRunEnded }, keep);
  const models = createModelCache(services);
  const needsKey = !isLoopback(host) || allowHosts.length > 0;
  const api = createApp({
    services,
    open: !needsKey,
    findModel: models.find,
    consoleDirectory: fileURLToPath(new URL('../dist/console', import.meta.url)),
    log: ({ method, route, error }) => error && onError(`${method} ${route}: ${error}`),
  });
  const app = new Hono()
    .onError((error, context) => {
      if (!(error instanceof FacetrateError)) onError(error);
      return respondToError(error, context);
    })
    .use(requestGuard(host, allowHosts))
    .all(PRESIGNED_PATH, (context) => answerPresigned(services.store, context))
    .all('*', async ({ req }) => {
      const response = await api.fetch(req.raw);
      // With one server, a promotion can show in the very next request.
      if (response.ok && scopeFor(req.method, req.path) === 'admin') models.forgetPointers();
      return response;
    });

  await start();
  const { url } = keep(await listen(app, port, host));
  return { url, services, needsKey, firstKey: needsKey ? await makeFirstKey(new Keys(services.registry)) : undefined };
}

/** The whole service on one machine. Work that `close` cuts short goes on at the next start. */
export async function startLocal(options: LocalOptions): Promise<LocalMode> {
  const parts: Closable[] = [];
  const close = async (): Promise<void> => {
    for (const part of parts.splice(0)) await part.close();
  };
  try {
    const local = await open(options, (part) => {
      parts.unshift(part);
      return part;
    });
    return { ...local, close };
  } catch (error) {
    await close();
    throw error;
  }
}
