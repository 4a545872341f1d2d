import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clientConfig, TABLE_NAME } from '../../local/connection.ts';
import { startTable } from '../../local/table.ts';
import { Keys } from '../../shared/api/keys.ts';
import { Registry } from '../../shared/storage/registry.ts';
import { facetrate } from './facetrate.ts';

const output = (key, value) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`;
const OUTPUTS = {
  Facetrate: output('ApiUrl', 'https://example.com') + output('TableName', TABLE_NAME),
  Twice: output('OneTableName', 'one') + output('TwoTableName', 'two'),
};

const regions = [];
/** Answers DescribeStacks as CloudFormation does. */
const cloudFormation = createServer(async (request, response) => {
  regions.push(request.headers.authorization.split('/')[2]);
  const name = new URLSearchParams(await text(request)).get('StackName');
  const found = `<DescribeStacksResponse><DescribeStacksResult><Stacks><member><Outputs>${OUTPUTS[name]}</Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>`;
  const missing = `<ErrorResponse><Error><Code>ValidationError</Code><Message>Stack with id ${name} does not exist</Message></Error></ErrorResponse>`;
  response.writeHead(OUTPUTS[name] ? 200 : 400).end(OUTPUTS[name] ? found : missing);
});

let table;
const keys = (...args) =>
  facetrate(['keys', ...args], {
    env: {
      AWS_REGION: undefined,
      AWS_DEFAULT_REGION: 'eu-west-2',
      AWS_ACCESS_KEY_ID: table.address.accessKeyId,
      AWS_ENDPOINT_URL_DYNAMODB: table.address.endpoint,
      AWS_ENDPOINT_URL_CLOUDFORMATION: `http://127.0.0.1:${cloudFormation.address().port}`,
    },
  });

beforeAll(async () => {
  table = await startTable();
  await once(cloudFormation.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  cloudFormation.close();
  await table.close();
});

test("the first key is written to the stack's table with AWS credentials, and is all that is printed", async () => {
  const { stdout } = await keys('create', '--stack', 'Facetrate', '--scope', 'admin');
  // The region that the CDK would have deployed to.
  expect(regions).toEqual(['eu-west-2']);
  const api = new Keys(new Registry(TABLE_NAME, clientConfig(table.address)));
  expect(await api.accessOf(`Bearer ${stdout.trim()}`)).toMatchObject({ scope: 'admin' });
  expect(JSON.parse((await keys('--table', TABLE_NAME, '--json')).stdout).keys).toMatchObject([{ scope: 'admin' }]);
});

test.each([
  ['Missing', /does not exist\n.*AWS_REGION/],
  ['Twice', /several tables \(one, two\).*--table/],
])('the stack %s gets a clear error', async (stack, message) => {
  expect(await keys('create', '--stack', stack)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
