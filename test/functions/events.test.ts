/** The functions' own part: reading AWS's events, and what they send back to it. */
import { EventBridgeClient } from '@aws-sdk/client-eventbridge';
import { SFNClient } from '@aws-sdk/client-sfn';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { handler as api } from '../../functions/api.ts';
import { handler as control } from '../../functions/control.ts';
import { logger, loggingStep } from '../../functions/runtime/log.ts';
import { storage } from '../../functions/runtime/storage.ts';
import { handler as trigger } from '../../functions/trigger.ts';
import { Keys } from '../../shared/api/keys.ts';
import { DATASETS, newDataset } from '../../shared/storage/dataset-record.ts';
import { runsOf } from '../../shared/storage/run-record.ts';
import { createWorld } from '../flow/world.ts';

const MACHINE = 'arn:aws:states:us-east-1:000000000000:stateMachine:Training';
vi.hoisted(() => {
  const settings = {
    AWS_LAMBDA_FUNCTION_MEMORY_SIZE: '1024',
    BUCKET_NAME: 'bucket',
    BUCKET_ORIGIN: 'http://127.0.0.1:9',
    TABLE_NAME: 'table',
    TRAINING_MACHINE_ARN: 'training',
    POWERTOOLS_LOG_LEVEL: 'SILENT',
    POWERTOOLS_METRICS_DISABLED: 'true',
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
});
afterAll(() => vi.unstubAllEnvs());
afterEach(() => vi.restoreAllMocks());

/** Points the functions at a folder and dynalite, and records what they send to Step Functions and EventBridge. */
async function functionsOnMocks() {
  const { services } = await createWorld();
  for (const [part, methods] of [
    ['store', ['list', 'purge']],
    ['registry', ['get', 'list', 'update']],
  ]) {
    for (const method of methods) vi.spyOn(storage[part], method).mockImplementation(services[part][method]);
  }
  const [started, events] = [[], []];
  vi.spyOn(SFNClient.prototype, 'send').mockImplementation(async ({ input }) => started.push(input));
  vi.spyOn(EventBridgeClient.prototype, 'send').mockImplementation(async ({ input }) => events.push(...input.Entries));
  return { ...services, started, events };
}

test("the trigger decodes spaces, plus signs, percent signs and accents, and passes over S3's test message", async () => {
  const { store, started } = await functionsOnMocks();
  await store.put('uploads/é a+b 100%/x.csv', Buffer.from('x'));
  const notice = (key) => ({ body: JSON.stringify({ Records: [{ s3: { object: { key } } }] }) });
  await trigger({
    Records: [
      { body: '{"Event": "s3:TestEvent"}' },
      notice('uploads/stray.csv'),
      notice('uploads/%C3%A9+a%2Bb+100%25/x.csv'),
    ],
  });
  expect(started).toMatchObject([{ stateMachineArn: 'training', input: '{"dataset":"é a+b 100%","ifNeeded":true}' }]);
});

test.each([
  ['é 100%', { name: 'é 100%' }],
  ['%C3%A9%20100%25', { name: 'é 100%' }],
  ['é 100% ', { error: { code: 'unknown-dataset' } }],
  ['é 100%#2', { error: { code: 'bad-name' } }],
])('the API function takes %j in a path, decoded by API Gateway or not, for no other dataset', async (name, reply) => {
  const { store, registry } = await functionsOnMocks();
  await store.put('uploads/é 100%/x.csv', Buffer.from('x'));
  const { key } = await new Keys(registry).create({ name: '', scope: 'admin' });
  const { body } = await api({
    rawPath: `/v1/datasets/${name}`,
    headers: { authorization: `Bearer ${key}` },
    requestContext: { domainName: 'localhost', http: { method: 'GET' } },
  });
  expect(JSON.parse(body)).toMatchObject(reply);
});

test('a timed-out execution ends its run, sends the event and starts the run that is due', async () => {
  const { registry, started, events } = await functionsOnMocks();
  const executionArn = `${MACHINE.replace('stateMachine', 'execution')}:one`;
  const run = { id: 4, execution: executionArn, files: '', asked: false, open: true, closing: false };
  await registry.put(DATASETS, 'hotels', { ...newDataset('hotels'), run, retrain: true });
  await control({ detail: { executionArn, status: 'TIMED_OUT', input: '{"dataset": "hotels"}' } });

  expect(await registry.get(runsOf('hotels'), 4)).toMatchObject({ status: 'failed', error: { code: 'timed-out' } });
  expect(events).toMatchObject([{ Source: 'facetrate', DetailType: 'Run Ended' }]);
  expect(JSON.parse(events[0].Detail)).toMatchObject({ dataset: 'hotels', run: 4, status: 'failed', bucket: 'bucket' });
  expect(started).toMatchObject([{ stateMachineArn: MACHINE }]);
});

test("a step's log has its error's name, and not its message", async () => {
  const logged = vi.spyOn(logger, 'error');
  const step = loggingStep({ step: 'import', dataset: 'hotels' }, () => Promise.reject(new SyntaxError('rude staff')));
  const thrown = await step.catch((error) => error);
  expect(logged).toHaveBeenCalledWith('Step failed', expect.objectContaining({ step: 'import' }));
  expect(thrown.name).toBe('SyntaxError');
  expect(JSON.stringify([logged.mock.calls, thrown.message, thrown.stack])).not.toContain('rude');
});
