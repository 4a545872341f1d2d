import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Choice, Condition, type IChainable, JsonPath } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import type { RunStep } from '../shared/storage/run-record.ts';
import type { Widths } from './props.ts';
import { EXECUTION, ending, fromState, inTurn, lambdaStep, stepsOf } from './steps.ts';

/** The training flow. Its state is `{dataset, run, tasks}`; all else is in the bucket and the registry. */
export function trainingMachine(
  parent: Construct,
  { queue, control, train: worker }: Record<'queue' | 'control' | 'train', IFunction>,
  { mapWidth, jobsAtOnce }: Widths,
): IChainable {
  const scope = new Construct(parent, 'TrainingStates');
  const { end, done } = ending(scope, 'End the run', control);
  const [fields, tasks] = [fromState('dataset', 'run'), fromState('tasks')];
  const { once, forEach, orEnd } = stepsOf<RunStep>(scope, { worker, fields, mapWidth, end });

  const begin = orEnd(lambdaStep(scope, 'Take the lock', control, { step: 'begin', ...EXECUTION }));
  const training = forEach('For each group of files', 'tasks', 'Import', 'import')
    .next(once('Assemble the dataset', 'assemble', tasks))
    .next(forEach('For each shard', 'tasks', 'Extract features', 'extract'))
    .next(once('Train the shared stage', 'prepare', tasks))
    .next(forEach('For each facet', 'tasks', 'Train', 'train'))
    .next(once('Evaluate, then promote or hold', 'publish', tasks, JsonPath.DISCARD))
    .next(end);
  const queued = inTurn(scope, { queue, jobsAtOnce, end }, training);
  return begin.next(new Choice(scope, 'Is there a run?').when(Condition.isPresent('$.run'), queued).otherwise(done));
}
