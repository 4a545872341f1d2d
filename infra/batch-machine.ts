import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Choice, Condition, type IChainable } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import type { BatchEvent } from '../shared/flow/batch/steps.ts';
import type { Widths } from './props.ts';
import { EXECUTION, ending, inTurn, lambdaStep, stepsOf } from './steps.ts';

/**
 * The batch flow. Its state is the indices of a Map's tasks; all else is in the bucket and the registry. An execution
 * ends by rating the dataset's store again if that is due, and one that has no batch does only that.
 */
export function batchMachine(
  parent: Construct,
  functions: Record<'queue' | 'batch' | 'insights', IFunction>,
  { mapWidth, jobsAtOnce }: Widths,
): IChainable {
  const worker = functions.batch;
  const scope = new Construct(parent, 'BatchStates');
  const { end } = ending(scope, 'End', worker);
  const { once, forEach, orEnd } = stepsOf<BatchEvent['step']>(scope, { worker, fields: EXECUTION, mapWidth, end });

  const hasCopies = Condition.isPresent('$.copies');
  const plan = once("Check the store's version", 'plan-rerating');
  plan.next(
    new Choice(scope, 'Is any of it to be rated again?')
      .when(hasCopies, forEach('For each part of the store', 'copies', 'Rate again', 'rerate').next(plan))
      .otherwise(end),
  );
  const closing = once('Join the results', 'finish')
    .next(once('Close the batch', 'close'))
    .next(orEnd(lambdaStep(scope, 'Look for changes', functions.insights, { step: 'changes', ...EXECUTION })))
    .next(plan);
  const enter = once('Enter the store', 'enter');
  enter.next(
    new Choice(scope, 'Does the store lack any of it?')
      .when(hasCopies, forEach('For each part of the batch', 'copies', 'Copy to the store', 'copy').next(enter))
      .otherwise(closing),
  );

  const split = once('Split the file', 'split');
  const rating = forEach('For each shard', 'shards', 'Rate', 'rate').next(enter);
  split.next(new Choice(scope, 'Is it split?').when(Condition.isPresent('$.shards'), rating).otherwise(plan));
  return inTurn(scope, { queue: functions.queue, jobsAtOnce, end }, split);
}
