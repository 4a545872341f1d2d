import { Stack } from 'aws-cdk-lib';
import { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { CfnStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { createMachines } from './machines.ts';
import { settingsOf } from './props.ts';

/** The stack's state machines in the States Language, for local mode. Each function's ARN ends in its name. */
export function localDefinitions(): Record<string, unknown> {
  const stack = new Stack();
  const [control, train, batch, insights] = ['control', 'train', 'batch', 'insights'].map((name) =>
    Lambda.fromFunctionArn(stack, name, `arn:aws:lambda:us-east-1:123456789012:function:${name}`),
  );
  const machines = createMachines(stack, { control, train, batch, insights }, settingsOf({}).mapWidth);
  return Object.fromEntries(
    Object.entries(machines).map(([name, { node }]) => [
      name,
      JSON.parse(stack.resolve((node.defaultChild as CfnStateMachine).definitionString)),
    ]),
  );
}
