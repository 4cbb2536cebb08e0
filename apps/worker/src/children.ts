import { type ChildProcess, fork } from 'node:child_process';
import { InputError, entryBeside } from '@ballast/core';
import { type Job, type JobControl, JobCrash, type JobOutcome } from '@ballast/services';
import type { Answer, ErrorDetails, Order, Report } from './messages.ts';

const MOST_IDLE = 2;
/** A child that has grown past this is ended, which is the only sure way to get its memory back. */
const LARGEST_REUSED_BYTES = 400 * 2 ** 20;

interface Child {
  process: ChildProcess;
  /** Resolves with how it ended. */
  ended: Promise<string>;
}

function rebuild({ isInputError, code, message, field, stack }: ErrorDetails): Error {
  return isInputError
    ? new InputError(code!, message, field)
    : Object.assign(new Error(message), { code, stack });
}

/**
 * The processes in which jobs compute, one job each at a time. A job can so be killed at any moment,
 * and its crash spares the worker. One child is started ahead, so that a small job need not wait for it.
 */
export class Children {
  readonly #threads: number | undefined;
  readonly #idle = new Set<Child>();

  constructor(threads?: number) {
    this.#threads = threads;
    this.#idle.add(this.#start());
  }

  #start(): Child {
    const child = fork(entryBeside(import.meta.url, 'job'), [String(process.pid)], {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      // Ctrl-C must reach only the worker, or a job's end would count as its crash.
      detached: true,
    });
    const ended = new Promise<string>((resolve) => {
      child.on('exit', (status, signal) => resolve(signal ?? `status ${status}`));
      child.on('error', ({ message }) => resolve(message));
    });
    const started = { process: child, ended };
    void ended.then(() => this.#idle.delete(started));
    return started;
  }

  async #end(child: Child): Promise<void> {
    child.process.kill('SIGKILL');
    await child.ended;
  }

  #ask(child: Child, job: Job, { signal, onProgress }: JobControl): Promise<Answer> {
    const { promise, resolve, reject } = Promise.withResolvers<Answer>();
    const onReport = (report: Report): void =>
      'share' in report ? onProgress(report.share) : resolve(report);
    const onAbort = (): void => reject(signal.reason);
    const onEnd = (): void => {
      void child.ended.then((how) => reject(new JobCrash(`The job's process ended (${how}).`)));
    };
    child.process.on('message', onReport).on('exit', onEnd).on('error', onEnd);
    signal.addEventListener('abort', onAbort);
    child.process.send({ job, threads: this.#threads } satisfies Order);
    return promise.finally(() => {
      child.process.off('message', onReport).off('exit', onEnd).off('error', onEnd);
      signal.removeEventListener('abort', onAbort);
    });
  }

  async compute(job: Job, control: JobControl): Promise<JobOutcome> {
    control.signal.throwIfAborted();
    // The one that has worked last is the warmest.
    const child = [...this.#idle].at(-1) ?? this.#start();
    this.#idle.delete(child);
    if (this.#idle.size === 0) this.#idle.add(this.#start());
    let reusable = false;
    try {
      const answer = await this.#ask(child, job, control);
      const isSound = 'outcome' in answer || answer.error.isInputError;
      reusable = isSound && answer.residentBytes < LARGEST_REUSED_BYTES;
      if ('outcome' in answer) return answer.outcome;
      throw rebuild(answer.error);
    } finally {
      if (reusable && this.#idle.size < MOST_IDLE) this.#idle.add(child);
      else await this.#end(child);
    }
  }

  /** Call when no job is in hand. */
  async close(): Promise<void> {
    await Promise.all([...this.#idle].map((child) => this.#end(child)));
  }
}
