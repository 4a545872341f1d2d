/** A pin keeps a version from being pruned, and its dataset from being deleted, while an execution runs. */
import pMap from 'p-map';
import { checkNotDeleting, getDatasetRecord, updateDataset } from '../storage/dataset-record.ts';
import { notReady } from '../storage/readiness.ts';
import type { Services, Storage } from './services.ts';

/** Pins the live version and returns it. For an execution that has a pin already, it returns that one. */
export async function pinLiveVersion({ registry }: Storage, dataset: string, execution: string): Promise<number> {
  const record = await updateDataset(registry, dataset, (found) => {
    checkNotDeleting(found);
    if (found.live === undefined || found.pins.some((pin) => pin.execution === execution)) return undefined;
    return { ...found, pins: [...found.pins, { version: found.live, execution, since: new Date().toISOString() }] };
  });
  const pin = record.pins.find((other) => other.execution === execution);
  if (!pin) throw await notReady(registry, record);
  return pin.version;
}

export async function releasePins({ registry }: Storage, dataset: string, executions: string[]): Promise<void> {
  await updateDataset(registry, dataset, (record) => {
    const pins = record.pins.filter(({ execution }) => !executions.includes(execution));
    return pins.length < record.pins.length ? { ...record, pins } : undefined;
  });
}

/** Releases the pins of executions that ended without doing so. */
export async function releaseEndedPins(services: Services, dataset: string): Promise<void> {
  const { pins } = await getDatasetRecord(services, dataset);
  const running = await pMap(pins, (pin) => services.executions.isRunning(pin.execution, pin.since), {
    concurrency: 8,
  });
  const ended = pins.filter((_, index) => !running[index]).map(({ execution }) => execution);
  await releasePins(services, dataset, ended);
}
