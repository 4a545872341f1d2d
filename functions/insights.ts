/** The routes and the step that read rated reviews. Only this function's package has DuckDB. */
import { datasetOf } from '../shared/flow/events.ts';
import { announceChanges, type ChangesEvent } from '../shared/flow/store/change-events.ts';
import { answerRequest, type Request, services } from './runtime/http.ts';
import { loggingStep } from './runtime/log.ts';

export function handler(event: Request | ChangesEvent): Promise<object> {
  if ('rawPath' in event) return answerRequest(event);
  return loggingStep({ ...event, dataset: datasetOf(event.input) }, () => announceChanges(services, event));
}
