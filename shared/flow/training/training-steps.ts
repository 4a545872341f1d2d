import { assemble, importFiles } from './import-steps.ts';
import { extract, prepare, train } from './learning-steps.ts';
import { publish } from './publish-step.ts';
import { inRun, type RunState, type RunTask, type StepContext } from './step.ts';

const STEPS = { import: importFiles, assemble, extract, prepare, train, publish };

export type TrainingEvent = { step: keyof typeof STEPS } & RunState & RunTask;

/** Each step's writes depend only on the run's plan, so any step can run again with the same outcome. */
export async function runTrainingStep(context: StepContext, event: TrainingEvent): Promise<object> {
  return inRun(context.registry, event, async () => (await STEPS[event.step](context, event)) ?? {});
}
