/** A training run's first and last steps, and what Step Functions reports of executions that did not succeed. */
import type { EventBridgeEvent } from 'aws-lambda';
import { datasetOf, onExecutionStopped } from '../shared/flow/events.ts';
import { type ControlEvent, runControlStep } from '../shared/flow/training/control-steps.ts';
import { loggingStep } from './runtime/log.ts';
import { createServices, machineFromSettings } from './runtime/services.ts';

type StatusChange = EventBridgeEvent<string, { executionArn: string; status: string; input: string | null }>;

/** The training machine invokes this function, so its ARN cannot also be in this function's settings. */
let machineArn: string;
const services = createServices((machine) => (machine === 'training' ? machineArn : machineFromSettings(machine)));

export function handler(event: ControlEvent | StatusChange): Promise<unknown> {
  const execution = 'detail' in event ? event.detail.executionArn : event.execution;
  machineArn = execution.replace(/:execution:([^:]+):.*/, ':stateMachine:$1');
  if (!('detail' in event)) {
    return loggingStep({ step: event.step, dataset: datasetOf(event.input) }, () => runControlStep(services, event));
  }
  const stopped = { execution, status: event.detail.status, input: JSON.parse(event.detail.input ?? 'null') };
  return loggingStep({ step: 'stopped', dataset: datasetOf(stopped.input) }, () =>
    onExecutionStopped(services, stopped),
  );
}
