import { randomUUID } from 'node:crypto';
import { ExecutionTimeoutError, StateMachine, type StateMachineDefinition } from 'aws-local-stepfunctions';
import type { StoppedExecution } from '../shared/flow/events.ts';
import type { Executions, Machine } from '../shared/flow/services.ts';
import { isRefusal } from '../shared/flow/step-errors.ts';
import type { ObjectStore } from '../shared/storage/object-store.ts';
import { findValue, putValue } from '../shared/storage/values.ts';

// aws-local-stepfunctions calls this, which Node 20 lacks.
(Promise as { withResolvers?: () => object }).withResolvers ??= (): object => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
};

export type Definitions = Record<Machine, StateMachineDefinition>;
/** Runs one of functions/ on an event. */
export type Invoke = (functionName: string, event: object) => Promise<unknown>;

interface Started {
  machine: Machine;
  execution: string;
  input: object;
}

const JOURNAL = 'executions/';

/** Each Task's name, with the name of the function that it invokes. */
function tasksOf({ States }: Pick<StateMachineDefinition, 'States'>): [string, string][] {
  return Object.entries(States).flatMap(([name, state]): [string, string][] => {
    if (state.Type === 'Task') return [[name, state.Resource.slice(state.Resource.lastIndexOf(':') + 1)]];
    if (state.Type === 'Parallel') return state.Branches.flatMap(tasksOf);
    return state.Type === 'Map' && state.ItemProcessor ? tasksOf(state.ItemProcessor) : [];
  });
}

/**
 * Runs the synthesized state machines. An execution stays in the journal until it ends, and after a restart runs
 * again from its first state under the same id. So it still holds its locks, and its steps are safe to repeat.
 */
export class LocalExecutions implements Executions {
  readonly #running = new Map<string, { abort?(): void; ended?: Promise<void> }>();
  readonly #setting;
  #closed = false;

  constructor(setting: {
    definitions: Definitions;
    journal: ObjectStore;
    invoke: Invoke;
    onStopped(stopped: StoppedExecution): Promise<void>;
    onError(error: unknown): void;
  }) {
    this.#setting = setting;
  }

  /** Call this before anything asks what is running. */
  async resume(): Promise<void> {
    const { journal } = this.#setting;
    const keys = (await journal.list(JOURNAL)).map(({ key }) => key);
    // An entry that cannot be read counts as an execution that has stopped.
    const entries = await Promise.all(keys.map((key) => findValue<Started>(journal, key).catch(this.#setting.onError)));
    for (const started of entries) if (started) this.#run(started);
  }

  async start(machine: Machine, input: object): Promise<void> {
    const started = { machine, execution: `${machine}-${randomUUID()}`, input };
    this.#running.set(started.execution, {});
    // On a full disk it runs all the same, so that its record can name the cause.
    await putValue(this.#setting.journal, JOURNAL + started.execution, started).catch(this.#setting.onError);
    if (!this.#closed) this.#run(started);
  }

  async isRunning(execution: string): Promise<boolean> {
    return this.#running.has(execution);
  }

  get count(): number {
    return this.#running.size;
  }

  /** As StopExecution does. */
  async abort(execution: string): Promise<void> {
    const running = this.#running.get(execution);
    running?.abort?.();
    await running?.ended;
  }

  /** Stops every execution and leaves it in the journal. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#running.keys()].map((execution) => this.abort(execution)));
  }

  #run(started: Started): void {
    const { definitions, invoke, onError } = this.#setting;
    const definition = definitions[started.machine];
    // After an abort the library still goes on to a Retry or a Catch, and Step Functions does not.
    let isOver = false;
    const handlers = tasksOf(definition).map(([task, functionName]) => [
      task,
      async (event: object) => {
        try {
          return isOver ? {} : await invoke(functionName, event);
        } catch (error) {
          if (!isOver && !isRefusal(error as Error)) onError(error);
          throw error;
        }
      },
    ]);
    const { abort, result } = new StateMachine(definition, { validationOptions: { noValidate: true } }).run(
      started.input as Record<string, never>,
      {
        overrides: { taskResourceLocalHandlers: Object.fromEntries(handlers) },
        context: { Execution: { Id: started.execution, Name: started.execution } },
      },
    );
    const ended = result
      .then(() => undefined, stopStatus)
      .then((status) => {
        isOver = true;
        return this.#finish(started, status);
      })
      .catch(onError);
    this.#running.set(started.execution, { abort, ended });
  }

  async #finish(started: Started, status?: string): Promise<void> {
    if (this.#closed) return;
    try {
      if (status) await this.#setting.onStopped({ ...started, status });
      await this.#setting.journal.remove(JOURNAL + started.execution);
    } finally {
      this.#running.delete(started.execution);
    }
  }
}

function stopStatus(error: Error): string {
  if (error instanceof ExecutionTimeoutError) return 'TIMED_OUT';
  return error.name === 'ExecutionAbortedError' ? 'ABORTED' : 'FAILED';
}
