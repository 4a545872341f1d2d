import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Choice, Condition, type IChainable, JsonPath, Wait, WaitTime } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import type { BatchEvent } from '../shared/flow/batch/steps.ts';
import { EXECUTION, ending, stepsOf } from './steps.ts';

/** The batch flow. Its state is the indices of each Map's tasks; all else is in the bucket and the registry. */
export function batchMachine(parent: Construct, { batch: worker }: { batch: IFunction }, mapWidth: number): IChainable {
  const scope = new Construct(parent, 'BatchStates');
  const { end } = ending(scope, 'End the batch', worker);
  const { once, forEach } = stepsOf<BatchEvent['step']>(scope, { worker, fields: EXECUTION, mapWidth, end });

  const split = once('Split the file', 'split');
  const rating = forEach('For each shard', 'shards', 'Rate', 'rate')
    .next(forEach('For each group of items', 'groups', 'Write scorecards', 'score'))
    .next(forEach('For each facet', 'facets', 'Rank the items', 'rank'))
    .next(once('Join the results', 'finish', {}, JsonPath.DISCARD))
    .next(end);
  const wait = new Wait(scope, 'Wait for the first model', { time: WaitTime.secondsPath('$.seconds') });
  return split.next(
    new Choice(scope, 'Is it split?')
      .when(Condition.isPresent('$.shards'), rating)
      .when(Condition.isPresent('$.seconds'), wait.next(split))
      .otherwise(end),
  );
}
