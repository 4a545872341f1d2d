import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Deployment } from './deployment.ts';

/** A template's string, with made-up values for the few things that an origin can refer to. */
function resolve(value): string {
  if (typeof value === 'string') return value;
  if (value['Fn::Join']) return value['Fn::Join'][1].map(resolve).join(value['Fn::Join'][0]);
  if (value['Fn::GetAtt'])
    return `https://${resolve({ Ref: value['Fn::GetAtt'][0] })}.execute-api.us-east-1.amazonaws.com`;
  return { 'AWS::Region': 'us-east-1', 'AWS::URLSuffix': 'amazonaws.com' }[value.Ref] ?? value.Ref.toLowerCase();
}

/** The headers that S3 adds for a request that one of the bucket's CORS rules allows. */
function corsHeaders(rules, origin: string | undefined, method: string, headers = ''): object | undefined {
  const allows = (allowed: string[] = [], name: string) =>
    allowed.some((one) => one === '*' || one.toLowerCase() === name);
  const isAllowed = rules.some(
    (rule) =>
      allows(rule.AllowedOrigins.map(resolve), origin) &&
      rule.AllowedMethods.includes(method) &&
      headers.split(',').every((name) => !name || allows(rule.AllowedHeaders, name.trim())),
  );
  if (!isAllowed) return undefined;
  return {
    'access-control-allow-origin': origin,
    'access-control-allow-methods': method,
    'access-control-allow-headers': headers,
  };
}

/**
 * Gives a browser the stack under its real origins, so that it enforces the console's content security policy and the
 * bucket's CORS rule. It is one TLS server on loopback, to which the browser must map every host.
 */
export async function startFront({ url, recorder, outputs, template }: Deployment) {
  const apiOrigin = resolve(
    Object.entries(template.Outputs).find(([name]) => name.includes('ApiUrl'))[1].Value,
  ).replace(/\/$/, '');
  const [bucketOrigin] = (await fetch(url)).headers.get('content-security-policy').match(/https:[^ ;]+/);
  const rules = Object.values(template.Resources).flatMap(
    ({ Properties }) => Properties?.CorsConfiguration?.CorsRules ?? [],
  );
  const bucketUrl = `${recorder.url}/${outputs.BucketName}`;
  const front = { apiOrigin, bucketOrigin, preflights: [], isThrottling: false };

  const generate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=front -keyout - -out -';
  const pem = execFileSync('openssl', generate.split(' '), { stdio: 'pipe' });
  async function answer(request, response) {
    const { host, origin, connection: _connection, ...headers } = request.headers;
    const [method, body] = [request.method, await buffer(request)];
    const isBucket = `https://${host}` === bucketOrigin;
    if (method === 'OPTIONS') {
      const cors =
        isBucket &&
        corsHeaders(rules, origin, headers['access-control-request-method'], headers['access-control-request-headers']);
      front.preflights.push({ origin, allowed: Boolean(cors) });
      return response.writeHead(cors ? 200 : 403, { ...cors }).end();
    }
    if (!isBucket && front.isThrottling)
      return response.writeHead(429, { 'content-type': 'application/json' }).end('{"message":"Too Many Requests"}');

    const reply = await fetch((isBucket ? bucketUrl : url) + request.url, {
      method,
      headers,
      body: body.length > 0 ? body : undefined,
    });
    const kept = [...reply.headers].filter(
      ([name]) => !/^(access-control-|content-length|transfer-encoding|connection)/.test(name),
    );
    response.writeHead(reply.status, {
      ...Object.fromEntries(kept),
      ...(isBucket && corsHeaders(rules, origin, method)),
    });
    // The functions sign URLs for the emulator, where on AWS they sign them for the bucket's own host.
    const isApiReply = !isBucket && request.url.startsWith('/v1/');
    return response.end(
      isApiReply ? (await reply.text()).replaceAll(bucketUrl, bucketOrigin) : Buffer.from(await reply.arrayBuffer()),
    );
  }
  const answers = [];
  const server = createServer({ key: pem, cert: pem }, (request, response) => answers.push(answer(request, response)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(front, {
    browserFlags: [
      `--host-resolver-rules=MAP * 127.0.0.1:${(server.address() as AddressInfo).port}`,
      '--no-proxy-server',
      '--ignore-certificate-errors',
    ],
    /** It waits for the page's last requests, which the stack must outlive. */
    close: () => Promise.all(answers).finally(() => server.close().closeAllConnections()),
  });
}
