import { Token } from 'aws-cdk-lib';
import { INSTALL_RUNTIME } from '../shared/encoder/runtime.ts';
import { findRuntime } from './encoder-code.ts';

export interface FacetrateProps {
  /**
   * The memory of each training step, in MB. Raise it when a run is refused for lack of memory.
   * @default 3008, the most that a new account allows
   */
  readonly trainingMemoryMb?: number;
  /**
   * How many tasks of one run, or of one batch, work at once. Raise it for speed once the account may run more than
   * 10 functions at once.
   * @default 3, so that two jobs and the trigger leave 2 of those 10 to the API
   */
  readonly mapWidth?: number;
  /**
   * How many runs and batches work at once. The rest wait their turn. Each takes up to `mapWidth` functions, so raise
   * it with the account's Lambda concurrency. One that uses an encoder counts as two.
   * @default 2
   */
  readonly jobsAtOnce?: number;
  /**
   * The steady rate past which the API answers 429, with bursts of twice as many. Half is for rating, and the other
   * routes share the rest. It also caps the bill for requests that have no key.
   * @default 100
   */
  readonly requestsPerSecond?: number;
  /**
   * Who is told when an alarm goes off. AWS first sends a link to confirm the address.
   * @default nobody: the alarms show only in CloudWatch
   */
  readonly alarmEmail?: string;
  /**
   * Whether the stack has the function that the `encoder` recipe needs. It costs nothing until a dataset uses it.
   * @default true if the package onnxruntime-node is installed, as it is in a clone
   */
  readonly encoder?: boolean;
}

/** The default, least and greatest value of each number. Most of the greatest are AWS's own limits. */
const NUMBERS = {
  trainingMemoryMb: [3008, 1024, 10_240],
  mapWidth: [3, 1, 40],
  jobsAtOnce: [2, 1, 40],
  requestsPerSecond: [100, 1, 2500],
} as const;

export type Settings = FacetrateProps &
  Record<keyof typeof NUMBERS, number> & {
    /** The folder of ONNX Runtime's package, if the stack has the encoder function. */
    encoderRuntime?: string;
  };

/** How much the state machines do at once. */
export type Widths = Pick<Settings, 'mapWidth' | 'jobsAtOnce'>;

/** The props with their defaults. A bad one fails the synthesis, by name. */
export function settingsOf(props: FacetrateProps): Settings {
  const number = (name: keyof typeof NUMBERS): number => {
    const [fallback, least, most] = NUMBERS[name];
    const value = props[name] ?? fallback;
    if (Token.isUnresolved(value) || (Number.isInteger(value) && value >= least && value <= most)) return value;
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  };
  const { alarmEmail } = props;
  if (alarmEmail !== undefined && !Token.isUnresolved(alarmEmail) && !/^\S+@\S+$/.test(alarmEmail))
    throw new RangeError(`alarmEmail must be an email address, not "${alarmEmail}".`);
  const encoderRuntime = props.encoder === false ? undefined : findRuntime();
  if (props.encoder && !encoderRuntime) throw new RangeError(`encoder needs ONNX Runtime: ${INSTALL_RUNTIME}`);
  return {
    encoderRuntime,
    trainingMemoryMb: number('trainingMemoryMb'),
    mapWidth: number('mapWidth'),
    jobsAtOnce: number('jobsAtOnce'),
    requestsPerSecond: number('requestsPerSecond'),
    alarmEmail,
  };
}
