import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { available } from './inputs.ts';

const MAIN = join(import.meta.dirname, '../../apps/cli/src/main.ts');

export const ADMIN_TOKEN = 'token-of-the-first-admin';

export const findProgram = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const canInspectProcesses = () =>
  available("Linux's /proc", existsSync(`/proc/${process.pid}/task/${process.pid}/children`));

/** A zombie has ended, even where nothing reaps it. */
export function isRunning(pid: number) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export class TestProcess {
  readonly child: ChildProcess;
  /** Resolves with the exit status. */
  readonly ended: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(program: string, args: string[], options: SpawnOptions = {}) {
    // A group of its own, so that a test can signal it as a terminal would.
    this.child = spawn(program, args, { ...options, detached: true });
    this.child.stdout!.on('data', (chunk: Buffer) => (this.stdout += chunk.toString()));
    this.child.stderr!.on('data', (chunk: Buffer) => (this.stderr += chunk.toString()));
    this.ended = once(this.child, 'close').then(([status]) => status as number | null);
  }

  /** Waits for a match in standard output, and returns its first group. */
  async printed(pattern: RegExp) {
    let hasEnded = false;
    while (!pattern.test(this.stdout)) {
      if (hasEnded) throw new Error(`The process ended without printing ${pattern}:\n${this.stderr}`);
      await Promise.race([once(this.child.stdout!, 'data'), this.ended.then(() => (hasEnded = true))]);
    }
    return pattern.exec(this.stdout)![1];
  }

  childPids() {
    const list = readFileSync(`/proc/${this.child.pid}/task/${this.child.pid}/children`, 'utf8');
    return list.split(' ').filter(Boolean).map(Number);
  }

  /** Stops the idle job processes, so that the next job stays running for as long as a test needs. */
  freezeChildren() {
    const pids = this.childPids();
    for (const pid of pids) process.kill(pid, 'SIGSTOP');
    return pids;
  }

  stop(signal: NodeJS.Signals = 'SIGINT') {
    if (this.child.exitCode === null && this.child.signalCode === null)
      process.kill(-this.child.pid!, signal);
    return this.ended;
  }
}

/** A private temporary folder, and the processes that must end before it is removed. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), 'ballast-test-'));
  readonly #cleanups: (() => unknown)[] = [() => rmSync(this.folder, { recursive: true, force: true })];

  defer(cleanup: () => unknown) {
    this.#cleanups.unshift(cleanup);
  }

  start(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const started = new TestProcess(program, args, {
      cwd: this.folder,
      env: { PATH: process.env.PATH, ...env },
    });
    this.defer(() => started.stop());
    return started;
  }

  ballast(args: string[], env: NodeJS.ProcessEnv = {}) {
    return this.start(process.execPath, [MAIN, ...args], { BALLAST_ADMIN_TOKEN: ADMIN_TOKEN, ...env });
  }

  async close() {
    for (const cleanup of this.#cleanups.splice(0)) await cleanup();
  }
}
