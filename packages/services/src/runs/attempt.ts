import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Attempt, RunSource } from '../kinds/kind.ts';
import type { Platform } from '../platform.ts';
import type { Compute, Job, JobControl, JobFile, JobKindName, JobOutcome } from './job.ts';
import type { Run } from './run.ts';

/** The tools for one attempt at a run. Its files lie in `root`, which the caller removes. */
export function openAttempt(
  platform: Platform,
  run: Run,
  root: string,
  compute: Compute,
  control: JobControl,
): Attempt {
  const { store, limits } = platform;
  const { signal } = control;
  let [from, to] = [0, 1];

  async function fetched(
    folder: string,
    name: string,
    { hash, filename, options }: RunSource,
  ): Promise<JobFile> {
    const path = join(folder, name);
    await store.files.fetch({ teamId: run.teamId, hash }, path);
    return { file: { path, name: filename }, table: options };
  }

  return {
    platform,
    signal,
    stage(start, end) {
      [from, to] = [start, end];
    },
    async compute<Kind extends JobKindName>(
      kind: Kind,
      request: Job<Kind>['request'],
      main: RunSource,
      others: Record<string, RunSource | undefined> = {},
    ) {
      const folder = await mkdtemp(join(root, 'job-'));
      const { file: source, table } = await fetched(folder, 'source', main);
      const job: Job = { kind, request, source, table, others: {}, folder, limits };
      for (const [name, other] of Object.entries(others)) {
        if (other) job.others[name] = await fetched(folder, name, other);
      }
      const onProgress = (share: number): void => control.onProgress(from + share * (to - from));
      return (await compute(job, { signal, onProgress })) as JobOutcome<Kind>;
    },
    async save(work) {
      await store.transaction(async (tables) => {
        // Deleting a dataset locks it before its runs, so this must too.
        if (run.datasetId) await tables.Dataset.where({ id: run.datasetId }).forNoKeyUpdate().first();
        const claim = tables.Run.where({ id: run.id, status: 'RUNNING', attempt: run.attempt });
        if (!(await claim.forNoKeyUpdate().first())) throw new ClaimLost();
        await work(tables);
      });
    },
  };
}

/** The run was cancelled, deleted or taken over by another worker. */
export class ClaimLost extends Error {
  override readonly name = 'ClaimLost';
}
