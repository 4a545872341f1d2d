/** The OpenAPI document as a page. */
import type { JSX } from 'preact';
import { reach } from '../../shared/api/client/client.ts';
import { Badge, Card, Page } from '../parts/layout.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { useLoading } from '../state/loading.ts';

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  default?: unknown;
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

type Body = { description?: string; content?: Record<string, { schema: Schema }> };

interface Operation {
  method: string;
  path: string;
  summary: string;
  tags: string[];
  security: { key: string[] }[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

async function loadOperations(): Promise<Operation[]> {
  const document = await (await reach(new URL('openapi.json', location.href).href, {})).json();
  return Object.entries<Record<string, Operation>>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}

function typeOf({ enum: values, anyOf, items, type = 'any' }: Schema): string {
  if (values) return values.map((value) => JSON.stringify(value)).join(' or ');
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(' or ');
  return items ? `list of ${typeOf(items)}` : [type].flat().join(' or ');
}

/** The fields of an object, or of the objects in a list or a union. */
function fieldsOf({
  properties = {},
  additionalProperties: rest,
  required = [],
  items,
  anyOf,
}: Schema): [string, Schema, boolean][] {
  if (items || anyOf) return [items ?? [], anyOf ?? []].flat().flatMap(fieldsOf);
  const named = Object.entries(properties).map(([name, field]): [string, Schema, boolean] => [
    name,
    field,
    required.includes(name),
  ]);
  return typeof rest === 'object' && rest.type ? [...named, ['(any name)', rest, true]] : named;
}

/** The document marks code as Markdown does. */
const withCode = (text = ''): (string | JSX.Element)[] =>
  text.split('`').map((part, at) => (at % 2 ? <code>{part}</code> : part));

function Fields({ title, schema = {} }: { title?: string; schema?: Schema }): JSX.Element | null {
  const fields = fieldsOf(schema);
  if (fields.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul class="fields">
        {fields.map(([name, field, isRequired]) => (
          <li>
            <code>{name}</code>{' '}
            <span class="muted small">
              {typeOf(field)}
              {field.default === undefined
                ? !isRequired && ', optional'
                : `, ${JSON.stringify(field.default)} by default`}
            </span>{' '}
            {withCode(field.description)}
            <Fields schema={field} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Route({ method, path, summary, security, parameters = [], requestBody, responses }: Operation): JSX.Element {
  const [[status, reply]] = Object.entries(responses);
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
  return (
    <details class="route">
      <summary>
        <Badge tone={method === 'GET' ? 'busy' : 'warn'}>{method}</Badge> <code>{path}</code>{' '}
        <span class="muted">{summary}</span>
      </summary>
      <div class="stack tight">
        <p>{`Takes a key with the scope ${security.flatMap(({ key }) => key).join(' or ')}.`}</p>
        <Fields
          title="Query"
          schema={{ properties, required: query.flatMap(({ name, required }) => (required ? name : [])) }}
        />
        <Fields title="Body" schema={requestBody?.content?.['application/json'].schema} />
        <h3>Reply: {status}</h3>
        <p>{withCode(reply.description)}</p>
        <Fields schema={reply.content?.['application/json'].schema} />
      </div>
    </details>
  );
}

export function ReferencePage(): JSX.Element {
  const loading = useLoading(loadOperations, []);
  const example = `curl ${new URL('v1/datasets/NAME/rate', location.href)} \\
  -H "Authorization: Bearer KEY" -d '{"reviews": [{"text": "Spotless room, rude staff."}]}'`;
  return (
    <div class="stack">
      <Page
        title="API reference"
        about="Programs can do all that this console does."
        actions={<a href="openapi.json">OpenAPI document</a>}
      />
      <Card
        title="A first request"
        about='Send JSON, with a key. A failure is answered with {"error": {"code", "message"}}.'
      >
        <pre>{example}</pre>
      </Card>
      <Loaded from={loading}>
        {(operations) =>
          [...new Set(['Rating', ...operations.flatMap(({ tags }) => tags)])].map((tag) => (
            <Card key={tag} title={tag}>
              <div>{operations.map((operation) => operation.tags.includes(tag) && <Route {...operation} />)}</div>
            </Card>
          ))
        }
      </Loaded>
    </div>
  );
}
