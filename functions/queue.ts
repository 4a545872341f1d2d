/** Gives runs and batches their turns. */
import { stepFunctions } from '../shared/flow/step-functions.ts';
import { askForTurn, type TurnEvent } from '../shared/flow/turns.ts';
import { loggingStep } from './runtime/log.ts';
import { storage } from './runtime/storage.ts';

// It starts no execution, so it needs no machine's ARN.
const services = { ...storage, executions: stepFunctions(() => '') };

export const handler = (event: TurnEvent): Promise<object> => loggingStep(event, () => askForTurn(services, event));
