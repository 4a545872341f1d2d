import type { IncomingMessage } from 'node:http';

export interface Statement {
  Action: string | string[];
  Resource: string | string[];
  Condition?: Record<string, Record<string, string | string[]>>;
}

/** What IAM is asked before a request is served. */
export interface Permission {
  action: string;
  resource: string;
  /** The values of condition keys. */
  context?: Record<string, string[]>;
}

const matchesAny = (patterns: string | string[], value: string): boolean =>
  [patterns].flat().some((pattern) => {
    const literals = pattern.split('*').map((literal) => literal.replace(/\W/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}$`, 's').test(value);
  });

/** Whether a statement allows a request. Every condition is read as StringLike on a key that must be present. */
export function allows(statement: Statement, { action, resource, context }: Permission): boolean {
  const conditions = Object.values(statement.Condition ?? {}).flatMap(Object.entries);
  return (
    matchesAny(statement.Action, action) &&
    matchesAny(statement.Resource, resource) &&
    conditions.every(([key, patterns]) => context?.[key]?.every((value) => matchesAny(patterns, value)))
  );
}

/** The permissions that a request needs on AWS, given how it was answered. */
export function permissionsFor(service: string, request: IncomingMessage, body: Buffer, status: number): Permission[] {
  if (service === 's3') return s3Permissions(request, body, status);
  if (service === 'lambda')
    return [{ action: 'lambda:InvokeFunction', resource: `${arn(service)}:function:${request.url?.split('/')[3]}` }];
  const action = `${service}:${String(request.headers['x-amz-target']).split('.')[1]}`;
  const input = JSON.parse(body.toString());
  if (service === 'states') return [{ action, resource: input.stateMachineArn ?? input.executionArn }];
  if (service === 'events') {
    const context = { 'events:source': input.Entries.map(({ Source }: { Source: string }) => Source) };
    return [{ action, resource: `${arn(service)}:event-bus/default`, context }];
  }
  const table = input.TableName ?? Object.keys(input.RequestItems)[0];
  // The partition is `pk` in a key or an item, and `:pk` in a query.
  const partitions = [...body.toString().matchAll(/":?pk":\{"S":"(.*?)"\}/g)].map(([, partition]) => partition);
  return [{ action, resource: `${arn(service)}:table/${table}`, context: { 'dynamodb:LeadingKeys': partitions } }];
}

const arn = (service: string): string => `arn:aws:${service}:us-east-1:123456789012`;

function s3Permissions({ method, url, headers }: IncomingMessage, body: Buffer, status: number): Permission[] {
  const { pathname, searchParams: query } = new URL(url ?? '', 'http://localhost');
  const [, name, ...path] = decodeURIComponent(pathname).split('/');
  const bucket = `arn:aws:s3:::${name}`;
  const onObject = (action: string, key: string, versioned: boolean): Permission => ({
    action: `s3:${action}${versioned ? 'Version' : ''}`,
    resource: `${bucket}/${key}`,
  });
  if (query.has('delete'))
    return [...body.toString().matchAll(/<Object>(.*?)<\/Object>/gs)].flatMap(([, object]) =>
      [false, object.includes('<VersionId>')].map((versioned) =>
        onObject('DeleteObject', /<Key>(.*)<\/Key>/s.exec(object)?.[1] ?? '', versioned),
      ),
    );
  const key = path.join('/');
  if (!key) {
    const action = query.has('versions') ? 's3:ListBucketVersions' : 's3:ListBucket';
    return [{ action, resource: bucket, context: { 's3:prefix': [query.get('prefix') ?? ''] } }];
  }
  // A restore copies an old version onto its own key.
  if (headers['x-amz-copy-source']) return [onObject('PutObject', key, false), onObject('GetObject', key, true)];
  if (method === 'PUT' || method === 'POST') return [onObject('PutObject', key, false)];
  if (method === 'DELETE')
    return [onObject(query.has('uploadId') ? 'AbortMultipartUpload' : 'DeleteObject', key, query.has('versionId'))];
  const read = onObject('GetObject', key, query.has('versionId'));
  // S3 admits that a key is missing only to a caller who may list the bucket. Others get AccessDenied.
  return status === 404 ? [read, { action: 's3:ListBucket', resource: bucket }] : [read];
}
