import type { Permission } from '../../test/cloud/emulator/iam.ts';
import type { Invocation } from '../../test/cloud/emulator/lambda-host.ts';

/** US dollars, at list prices for us-east-1 with no free tier. */
const PRICES = {
  gbSecond: 0.0000133334,
  invocation: 0.2e-6,
  transition: 25e-6,
  httpRequest: 1e-6,
  s3Write: 5e-6,
  s3Read: 0.4e-6,
  tableWrite: 0.625e-6,
  tableRead: 0.125e-6,
  gbMonth: 0.023,
};

export interface Usage {
  invocations: Invocation[];
  calls: Permission[];
  transitions?: number;
  httpRequests?: number;
}

/** Each DynamoDB call is counted as one unit. */
function priceOf({ action }: Permission): number {
  if (/^s3:(Put|List)/.test(action)) return PRICES.s3Write;
  if (action === 's3:GetObject') return PRICES.s3Read;
  if (/^dynamodb:(Get|Query)/.test(action)) return PRICES.tableRead;
  return action.startsWith('dynamodb:') ? PRICES.tableWrite : 0;
}

export function costOf({ invocations, calls, transitions = 0, httpRequests = 0 }: Usage): number {
  return [
    ...invocations.map(({ seconds, memoryMb }) => PRICES.invocation + ((seconds * memoryMb) / 1024) * PRICES.gbSecond),
    ...calls.map(priceOf),
    transitions * PRICES.transition,
    httpRequests * PRICES.httpRequest,
  ].reduce((total, cost) => total + cost);
}

/** Of so many seconds in a function with the memory that gives it one whole core. */
export const costOfCore = (seconds: number): number => ((seconds * 1769) / 1024) * PRICES.gbSecond;

export const storageCostOf = (bytes: number): number => (bytes / 1024 ** 3) * PRICES.gbMonth;
