import { Duration, Validations } from 'aws-cdk-lib';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { DefinitionBody, type IChainable, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import type { Construct } from 'constructs';
import type { Machine } from '../shared/flow/services.ts';
import { batchMachine } from './batch-machine.ts';
import type { Widths } from './props.ts';
import { trainingMachine } from './training-machine.ts';

export function createMachines(
  scope: Construct,
  functions: Record<'queue' | 'control' | 'train' | 'batch' | 'insights', IFunction>,
  widths: Widths,
): Record<Machine, StateMachine> {
  return {
    training: createMachine(scope, 'TrainingMachine', trainingMachine(scope, functions, widths)),
    batch: createMachine(scope, 'BatchMachine', batchMachine(scope, functions, widths)),
  };
}

function createMachine(scope: Construct, id: string, states: IChainable): StateMachine {
  const machine = new StateMachine(scope, id, {
    definitionBody: DefinitionBody.fromChainable(states),
    timeout: Duration.hours(24),
  });
  Validations.of(machine).acknowledge(
    { id: 'AwsSolutions-SF1', reason: "Step Functions keeps each execution's whole history for 90 days." },
    { id: 'AwsSolutions-SF2', reason: 'Every state is one function, which logs its own time and memory.' },
    { id: 'AwsSolutions-IAM5', reason: "The wildcard stands for one function's versions." },
  );
  return machine;
}
