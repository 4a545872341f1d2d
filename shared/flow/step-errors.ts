/** How a step's error crosses the state machine, which sees only its name and message, and logs both. */
import { DiskFull, type ErrorCode, FacetrateError } from '../errors.ts';

/** Why a run or a batch failed, as its record says. */
export interface JobError {
  code: ErrorCode;
  message: string;
}

/** The user must mend something, so the step is not tried again. The full message is in the registry. */
export class Refused extends Error {
  override readonly name: string = 'Refused';
}

/** A newer upload has taken over. The step is not tried again, and the execution does not count as failed. */
class Superseded extends Refused {
  override readonly name = 'Superseded';
}

/** The errors that are not tried again. They are told by name, since a class does not survive a thread or a function. */
export const REFUSALS = ['Refused', 'Superseded'];

export const isRefusal = ({ name }: Error): boolean => REFUSALS.includes(name);

/** A refusal's message may quote a file, so it goes to `record`, and only its code to the logs. */
export async function recordingRefusal<T>(
  step: () => Promise<T>,
  record: (error: JobError) => Promise<unknown>,
): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof FacetrateError)) throw error;
    const { code, message } = error;
    await record({ code, message: message.slice(0, 8000) });
    throw code === 'files-changed' ? new Superseded(code) : new Refused(code);
  }
}

/** What a Catch adds to the state. */
export interface CaughtError {
  Error: string;
  Cause?: string;
}

/** What to tell the user of a failure that was no refusal. Its details stay in the execution's history. */
export function explainFailure({ Error: name, Cause = '' }: CaughtError): JobError {
  if (['States.Timeout', 'Sandbox.Timedout', 'TIMED_OUT'].includes(name) || /Task timed out after/.test(Cause)) {
    return { code: 'timed-out', message: 'It ran out of time. Give the functions more memory, or use fewer reviews.' };
  }
  if (name === 'Runtime.OutOfMemory' || /out of memory|memory limit|signal: killed/.test(Cause)) {
    return { code: 'out-of-memory', message: 'It ran out of memory. Give it more, or use fewer reviews.' };
  }
  if (name === 'DiskFull') return { code: 'disk-full', message: new DiskFull().message };
  if (name === 'ABORTED') return { code: 'aborted', message: 'Its execution was aborted. Start it again.' };
  return { code: 'step-failed', message: `It stopped on an unexpected error (${name}). See the logs, and try again.` };
}
