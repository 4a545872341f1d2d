import { Metrics } from '@aws-lambda-powertools/metrics';
import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import type { ChangesFound, Machine, RunEnded, Services } from '../../shared/flow/services.ts';
import { stepFunctions } from '../../shared/flow/step-functions.ts';
import { logger } from './log.ts';
import { setting, storage } from './storage.ts';

const RUN_METRICS = { succeeded: 'RunsSucceeded', failed: 'RunsFailed', superseded: 'RunsSuperseded' };

const metrics = new Metrics({ namespace: 'facetrate' });
const eventBridge = new EventBridgeClient({ maxAttempts: 6 });

async function send(DetailType: string, event: object): Promise<void> {
  const Detail = JSON.stringify({ ...event, bucket: setting('BUCKET_NAME') });
  const { FailedEntryCount, Entries } = await eventBridge.send(
    new PutEventsCommand({ Entries: [{ Source: 'facetrate', DetailType, Detail }] }),
  );
  if (FailedEntryCount) throw new Error(`EventBridge did not take the event: ${Entries?.[0].ErrorCode}`);
}

async function announceChanges(event: ChangesFound): Promise<void> {
  await send('Changes Found', event);
  logger.info('Changes found', { ...event });
}

async function announce(event: RunEnded): Promise<void> {
  await send('Run Ended', event);
  logger.info('Run ended', { ...event });
  metrics.addMetric(RUN_METRICS[event.status], 'Count', 1).addMetric('RunSeconds', 'Seconds', event.seconds);
  if (event.version && !event.live) metrics.addMetric('VersionsHeld', 'Count', 1);
  metrics.publishStoredMetrics();
}

export const machineFromSettings = (machine: Machine): string => setting(`${machine.toUpperCase()}_MACHINE_ARN`);

export function createServices(machineArn: (machine: Machine) => string): Services {
  return { ...storage, executions: stepFunctions(machineArn), announce, announceChanges };
}
