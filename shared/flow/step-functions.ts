import { randomUUID } from 'node:crypto';
import { DescribeExecutionCommand, SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import type { Executions, Machine } from './services.ts';

/** DescribeExecution is eventually consistent, so for this long "does not exist" is taken to mean "not yet". */
const UNKNOWN_MILLISECONDS = 15 * 60_000;

export function stepFunctions(machineArn: (machine: Machine) => string): Executions {
  const client = new SFNClient({ maxAttempts: 8 });
  return {
    async start(machine, input) {
      // With a name, a request that the SDK repeats starts no second execution.
      const request = { stateMachineArn: machineArn(machine), name: randomUUID(), input: JSON.stringify(input) };
      await client.send(new StartExecutionCommand(request)).catch((error: Error) => {
        if (error.name !== 'ExecutionAlreadyExists') throw error;
      });
    },
    async isRunning(executionArn, since) {
      try {
        return (await client.send(new DescribeExecutionCommand({ executionArn }))).status === 'RUNNING';
      } catch (error) {
        if ((error as Error).name !== 'ExecutionDoesNotExist') throw error;
        return since !== undefined && Date.now() - Date.parse(since) < UNKNOWN_MILLISECONDS;
      }
    },
  };
}
