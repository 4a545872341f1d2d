/** Sharing an account's quotas: its functions, and its calls of DescribeExecution. */
import { SFNClient } from '@aws-sdk/client-sfn';
import { afterEach, expect, test, vi } from 'vitest';
import { reconcile } from '../../shared/flow/run-lock.ts';
import { stepFunctions } from '../../shared/flow/step-functions.ts';
import { askForTurn } from '../../shared/flow/turns.ts';
import { createBatchWorld, unrated } from '../batch/batch-world.ts';
import { jsonLines, makeReviews } from './reviews.ts';
import { createWorld, DATASET } from './world.ts';

afterEach(() => vi.restoreAllMocks());

const FILE = jsonLines(unrated(12));

test('two jobs have turns, the rest wait, and few of them ask whether a turn is free', async () => {
  const { services, executions } = await createWorld();
  const running = new Set(['a', 'b']);
  const isRunning = vi.spyOn(executions, 'isRunning').mockImplementation(async (name) => running.has(name));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  const startedAt = new Date().toISOString();
  const goesOn = async (execution) =>
    !(await askForTurn(services, { execution, input: {}, startedAt, jobsAtOnce: 2 })).seconds;

  expect([await goesOn('a'), await goesOn('b'), await goesOn('a')]).toEqual([true, true, true]);
  expect(await Promise.all([...'cdefgh'].map(goesOn))).not.toContain(true);
  expect(isRunning).toHaveBeenCalledTimes(2);
  running.delete('a');
  clock.mockReturnValue(Date.now() + 2000);
  expect((await Promise.all([...'cdefgh'].map(goesOn))).filter(Boolean)).toHaveLength(1);
});

test.each([
  ['{"recipe": "encoder"}', false],
  ['{"recipe": "stacked"}', true],
  ['{"recipe": ', true],
])('whether another job works beside one whose config is %s: %s', async (config, expected) => {
  const { services, executions, put } = await createWorld();
  await put('facetrate.json', config);
  vi.spyOn(executions, 'isRunning').mockResolvedValue(true);
  const startedAt = new Date().toISOString();
  const goesOn = async (execution, dataset) =>
    !(await askForTurn(services, { execution, input: { dataset }, startedAt, jobsAtOnce: 2 })).seconds;
  expect([await goesOn('a', DATASET), await goesOn('b', 'other')]).toEqual([true, expected]);
});

test('with one turn, a batch waits while a run works, and then has its own', async () => {
  const world = await createBatchWorld();
  for (const { States } of Object.values(world.definitions)) {
    for (const { Parameters } of Object.values(States)) if (Parameters?.jobsAtOnce) Parameters.jobsAtOnce = 1;
  }
  const { reached, release } = world.pauseAt('prepare');
  await world.put('b.jsonl', makeReviews(100, 2));
  await world.notify('b.jsonl');
  await reached;
  const steps = [];
  world.hooks.step = (event, go) => go().finally(() => event.input?.id && steps.push(event.step));
  await world.start('new.jsonl', FILE);
  await expect.poll(() => steps, { timeout: 60_000 }).toContain('turn');
  expect((await world.records()).at(-1)).toMatchObject({ file: 'new.jsonl', step: 'wait' });
  await release();
  expect((await world.ended()).find(({ file }) => file === 'new.jsonl')).toMatchObject({
    status: 'succeeded',
    version: 2,
  });
});

test('a young execution that Step Functions does not know yet keeps its run, and an old one has it made again', async () => {
  const world = await createWorld();
  const { reached } = world.pauseAt('prepare');
  await world.put('a.jsonl', makeReviews(100));
  await world.notify('a.jsonl');
  await reached;
  vi.spyOn(SFNClient.prototype, 'send').mockRejectedValue(
    Object.assign(new Error(), { name: 'ExecutionDoesNotExist' }),
  );
  const executions = { ...stepFunctions(() => 'machine'), start: vi.fn() };
  await reconcile({ ...world.services, executions }, DATASET);
  expect((await world.record()).run.open).toBe(true);

  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  await reconcile({ ...world.services, executions }, DATASET);
  expect((await world.record()).run.open).toBe(false);
  expect(executions.start).toHaveBeenCalledOnce();
});

test('polling a running batch asks after its execution once, and outlasts a throttled answer', async () => {
  const world = await createBatchWorld();
  const { reached } = world.pauseAt('rate');
  await world.start('new.jsonl', FILE);
  await reached;
  const isRunning = vi.spyOn(world.executions, 'isRunning').mockRejectedValue(new Error('Rate exceeded'));
  for (let poll = 0; poll < 5; poll++) expect((await world.batches())[0].status).toBe('running');
  expect(isRunning).toHaveBeenCalledOnce();
});
