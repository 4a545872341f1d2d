import { Stack } from 'aws-cdk-lib';
import { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { CfnStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { createMachines } from './machines.ts';
import { settingsOf } from './props.ts';

/** The stack's state machines in the States Language, for local mode. Each function's ARN ends in its name. */
export function localDefinitions(): Record<string, unknown> {
  const stack = new Stack();
  const [queue, control, train, batch, insights] = ['queue', 'control', 'train', 'batch', 'insights'].map((name) =>
    Lambda.fromFunctionArn(stack, name, `arn:aws:lambda:us-east-1:123456789012:function:${name}`),
  );
  // Local mode's threads already bound the work, and the API has a thread of its own.
  const machines = createMachines(stack, { queue, control, train, batch, insights }, settingsOf({ jobsAtOnce: 40 }));
  return Object.fromEntries(
    Object.entries(machines).map(([name, { node }]) => [
      name,
      JSON.parse(stack.resolve((node.defaultChild as CfnStateMachine).definitionString)),
    ]),
  );
}
