// Shares small jobs, such as compressing a frame, between this thread and others. Whichever is free takes the oldest.
import { setImmediate } from 'node:timers/promises';
import type { OptionsOf, ResultOf, Task, TaskName } from './protocol.js';
import { startWorker, type TaskWorker } from './worker.js';

/** Does a task on another thread. */
export type Helper = (name: TaskName, options: never) => Promise<unknown>;

/** A helper has jobs waiting, so that it does not idle while this thread is busy. */
const JOBS_PER_HELPER = 3;
/** What it costs to bring in a thread that is idle, and a new one. That is done each time that jobs have taken as long here. */
const MS_TO_WAKE = 3;
const MS_TO_START = 100;

interface Job {
  name: TaskName;
  task: Task;
  options: never;
  result?: Promise<unknown>;
  isDone?: true;
}

export class SharedWork {
  private readonly helpers: { help: Helper; jobs: number; worker?: TaskWorker }[] = [];
  private readonly waiting: Job[] = [];
  private mayHire = false;
  private spentMs = 0;

  /** The `idle` helper is a thread that is there anyway, and counts as one of the `threads`. */
  constructor(
    private readonly threads: number,
    private readonly idle?: Helper,
  ) {}

  /** How many jobs to add ahead of the one whose result is wanted, to keep every thread at work. */
  get depth(): number {
    return 2 * JOBS_PER_HELPER * this.helpers.length;
  }

  /** Adds a job, which must depend on its options alone. It is surely done only once its result is asked for. */
  add<Given extends Task>(name: TaskName, task: Given, options: OptionsOf<Given>): () => ResultOf<Given> {
    const job = { name, task, options: options as never };
    this.waiting.push(job);
    this.handOut();
    return () => this.finish(job) as ResultOf<Given>;
  }

  /** Says that many jobs like this one will come, so that the idle thread is ready for them. */
  foresee<Given extends Task>(name: TaskName, options: OptionsOf<Given>): void {
    if (this.idle && this.threads > 1 && this.helpers.length === 0) this.hire(name, options as never, this.idle);
  }

  /** Until `dismissHelpers`, other threads are brought in as they pay. */
  allowHelpers(): void {
    this.mayHire = true;
  }

  dismissHelpers(): void {
    this.mayHire = false;
    for (const { worker } of this.helpers.splice(0)) worker?.stop();
  }

  private handOut(): void {
    for (const helper of this.helpers) {
      for (const job of this.waiting.splice(0, JOBS_PER_HELPER - helper.jobs)) {
        helper.jobs++;
        void settle(job, helper.help(job.name, job.options)).then(() => {
          helper.jobs--;
          this.handOut();
        });
      }
    }
  }

  private async finish(job: Job): Promise<unknown> {
    // Lets the helpers' answers in.
    const listen = (): unknown => this.helpers.length > 0 && setImmediate();
    for (await listen(); !job.isDone && this.waiting.length > 0; await listen()) {
      const next = this.waiting.shift() as Job;
      const idle = this.helpers.length === 0 ? this.idle : undefined;
      const pays = this.spentMs >= (idle ? MS_TO_WAKE : MS_TO_START);
      if (pays && this.mayHire && this.helpers.length + 1 < this.threads) this.hire(next.name, next.options, idle);
      const started = Date.now();
      await settle(next, Promise.resolve(next.options).then(next.task));
      this.spentMs += Date.now() - started;
    }
    return job.result;
  }

  /** A helper first repeats a job to load and warm its code, so that no other job waits for that. */
  private hire(name: TaskName, options: never, idle?: Helper): void {
    const worker = idle ? undefined : startWorker();
    const helper = { help: idle ?? (worker as TaskWorker).call<Task>, jobs: JOBS_PER_HELPER, worker };
    this.helpers.push(helper);
    this.spentMs = 0;
    helper.help(name, options).then(
      () => (helper.jobs = 0),
      () => {},
    );
  }
}

/** Lets go of the job's pixels at once, so that they are collected young. A failure is met when its result is asked for. */
async function settle(job: Job, result: Promise<unknown>): Promise<void> {
  job.options = undefined as never;
  await Promise.allSettled([(job.result = result)]);
  job.isDone = true;
}
