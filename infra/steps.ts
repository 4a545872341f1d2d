/** The states that both machines are made of. */
import { Duration } from 'aws-cdk-lib';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import { LambdaInvoke } from 'aws-cdk-lib/aws-stepfunctions-tasks';
import type { Construct } from 'constructs';
import { REFUSALS } from '../shared/flow/step-errors.ts';

const LAMBDA_FAULTS = ['TooManyRequestsException', 'ServiceException', 'AWSLambdaException', 'SdkClientException'];

/** A Task that sends `payload` to a function and takes its answer as the result. Every step is safe to repeat. */
export function lambdaStep(
  scope: Construct,
  name: string,
  lambdaFunction: IFunction,
  payload: Record<string, unknown>,
  resultPath?: string,
): LambdaInvoke {
  const step = new LambdaInvoke(scope, name, {
    lambdaFunction,
    payload: sfn.TaskInput.fromObject(payload),
    payloadResponseOnly: true,
    retryOnServiceExceptions: false,
    resultPath,
    // Just over the longest that a function can run, so that two attempts never overlap.
    taskTimeout: sfn.Timeout.duration(Duration.seconds(930)),
  });
  step.addRetry({ errors: REFUSALS, maxAttempts: 0 });
  // On an account that runs ten functions at once, a step may wait its turn for some twenty minutes.
  step.addRetry({
    errors: LAMBDA_FAULTS.map((fault) => `Lambda.${fault}`),
    interval: Duration.seconds(2),
    maxDelay: Duration.seconds(90),
    maxAttempts: 30,
    jitterStrategy: sfn.JitterType.FULL,
  });
  step.addRetry({ errors: [sfn.Errors.ALL], interval: Duration.seconds(1), backoffRate: 3, maxAttempts: 2 });
  return step;
}

/** Tells a function which execution invokes it, and with what input. */
export const EXECUTION = { execution: sfn.JsonPath.executionId, input: sfn.JsonPath.objectAt('$$.Execution.Input') };

export const fromState = (...names: string[]): Record<string, unknown> =>
  Object.fromEntries(names.map((name) => [name, sfn.JsonPath.objectAt(`$.${name}`)]));

/** Makes the states of a flow, each of which leads to `end` if it fails. */
interface Steps<Step> {
  /** The function is also sent `more`. Its answer replaces the state, unless `resultPath` says otherwise. */
  once(name: string, step: Step, more?: object, resultPath?: string): LambdaInvoke;
  /** A Map that runs the step for each index in the state's list `tasks`. */
  forEach(name: string, tasks: string, taskName: string, step: Step): sfn.Map;
  orEnd<State extends LambdaInvoke | sfn.Map>(state: State): State;
}

/** Each step sends `fields` to `worker`, with its own name. */
export function stepsOf<Step extends string>(
  scope: Construct,
  { worker, fields, mapWidth, end }: { worker: IFunction; fields: object; mapWidth: number; end: sfn.IChainable },
): Steps<Step> {
  const orEnd: Steps<Step>['orEnd'] = (state) => {
    state.addCatch(end, { resultPath: '$.failure' });
    return state;
  };
  return {
    orEnd,
    once: (name, step, more, resultPath) =>
      orEnd(lambdaStep(scope, name, worker, { step, ...fields, ...more }, resultPath)),
    forEach: (name, tasks, taskName, step) =>
      orEnd(
        new sfn.Map(scope, name, {
          itemsPath: `$.${tasks}`,
          itemSelector: { ...fields, task: sfn.JsonPath.numberAt('$$.Map.Item.Value') },
          maxConcurrency: mapWidth,
          resultPath: sfn.JsonPath.DISCARD,
        }).itemProcessor(lambdaStep(scope, taskName, worker, { step, ...fromState(...Object.keys(fields), 'task') })),
      ),
  };
}

/** A flow's last step, after which the execution fails if a Catch left a `failure` in the state. */
export function ending(scope: Construct, name: string, worker: IFunction): { end: LambdaInvoke; done: sfn.Succeed } {
  const payload = { step: 'end', ...EXECUTION, state: sfn.JsonPath.objectAt('$') };
  const [end, done] = [lambdaStep(scope, name, worker, payload, sfn.JsonPath.DISCARD), new sfn.Succeed(scope, 'Done')];
  end.next(
    new sfn.Choice(scope, 'Did it fail?')
      // In aws-local-stepfunctions `IsPresent: false` never matches.
      .when(sfn.Condition.not(sfn.Condition.isPresent('$.failure')), done)
      .when(sfn.Condition.stringEquals('$.failure.Error', 'Superseded'), done)
      .otherwise(new sfn.Fail(scope, 'Failed', { errorPath: '$.failure.Error', causePath: '$.failure.Cause' })),
  );
  return { end, done };
}

/** Goes on to `work` once the execution has one of the stack's `jobsAtOnce` turns. */
export function inTurn(
  scope: Construct,
  { queue, jobsAtOnce, end }: { queue: IFunction; jobsAtOnce: number; end: sfn.IChainable },
  work: sfn.IChainable,
): sfn.IChainable {
  const payload = { step: 'turn', ...EXECUTION, startedAt: sfn.JsonPath.executionStartTime, jobsAtOnce };
  const ask = lambdaStep(scope, 'Ask for a turn', queue, payload, '$.turn');
  const wait = new sfn.Wait(scope, 'Wait for a turn', { time: sfn.WaitTime.secondsPath('$.turn.seconds') });
  const mustWait = sfn.Condition.isPresent('$.turn.seconds');
  ask.addCatch(end, { resultPath: '$.failure' });
  return ask.next(new sfn.Choice(scope, 'Is it its turn?').when(mustWait, wait.next(ask)).otherwise(work));
}
