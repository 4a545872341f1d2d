import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { tinyFiles } from './tiny-encoder.ts';

const hash = (kind, ...parts) => parts.reduce((all, part) => all.update(part), createHash(kind)).digest('hex');

/**
 * Answers as the hub does for the model "acme/tiny": a redirect within the hub for a small file, and one to a store
 * for the weights. Each of `faults` spoils one download of the weights.
 */
export async function startHub() {
  const hub = { commits: { c1: tinyFiles(1), c2: tinyFiles(2) }, main: 'c1', faults: [], requests: [] };
  const server = createServer(({ url, method, headers }, response) => {
    hub.requests.push({ method, url, range: headers.range });
    const [, place, revision, path] = url.match(/^\/acme\/tiny\/(\w+)\/(\w+)\/(.*)/) ?? [];
    const commit = revision === 'main' ? hub.main : revision;
    const file = hub.commits[commit]?.[path];
    if (!file) return response.writeHead(place ? 404 : 401).end();
    const isLarge = path === 'model.safetensors';
    response.setHeader('x-repo-commit', commit);
    if (place === 'resolve') {
      const linked = isLarge ? { 'x-linked-etag': `"${hash('sha256', file)}"`, 'x-linked-size': file.length } : {};
      const location = `${isLarge ? origin : ''}/acme/tiny/store/${commit}/${path}`;
      return response.writeHead(302, { location, ...linked }).end();
    }
    const fault = isLarge && hub.faults.shift();
    const from = fault === 'ignore the range' ? 0 : Number(headers.range?.match(/\d+/)[0] ?? 0);
    const body = Buffer.from(file.subarray(from));
    if (fault === 'change a byte') body[body.length - 1] ^= 1;
    const etag = `W/"${hash('sha1', `blob ${file.length}\0`, file)}"`;
    response.writeHead(from ? 206 : 200, { etag, 'content-length': body.length });
    if (fault !== 'break off') return response.end(body);
    response.write(body.subarray(0, 1000), () => setTimeout(() => response.destroy(), 50));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  vi.stubEnv('HF_ENDPOINT', origin);
  const close = () => server.close().closeAllConnections();
  onTestFinished(() => {
    close();
    vi.unstubAllEnvs();
  });
  return Object.assign(hub, { close });
}
