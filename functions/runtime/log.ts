import { Logger } from '@aws-lambda-powertools/logger';
import { type RequestLogEntry, withoutReviews } from '../../shared/api/request-log.ts';
import { isRefusal } from '../../shared/flow/step-errors.ts';

/** Logs name datasets, runs and steps. They never hold a review or a key. */
export const logger = new Logger();

export function logRequest(entry: RequestLogEntry): void {
  logger[entry.error ? 'error' : 'info']('Request', { ...entry });
}

/** Runs a state machine's step, and logs how long it took and the most memory that the process has had. */
export async function loggingStep<Result>(
  { step, dataset, run, task }: { step: string; dataset?: string; run?: number; task?: number },
  work: () => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  const entry = (): Record<string, unknown> => {
    const maxRssMb = Math.round(process.resourceUsage().maxRSS / 1024);
    return { step, dataset, run, task, ms: Math.round(performance.now() - start), maxRssMb };
  };
  try {
    const result = await work();
    logger.info('Step done', entry());
    return result;
  } catch (error) {
    if (isRefusal(error as Error)) {
      logger.warn('Step refused', { ...entry(), error: (error as Error).message });
      throw error;
    }
    // Lambda logs whatever is thrown, and a message may quote a review.
    const fault = withoutReviews(error as Error);
    logger.error('Step failed', { ...entry(), error: fault.message });
    throw fault;
  }
}
