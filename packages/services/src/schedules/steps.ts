// A firing is worked out anew from its runs each time that it is looked at, so any worker can take it further.
import type { Actor } from '../access/actor.ts';
import { type Audit, auditsIn } from '../audits/audit.ts';
import { alertOnce, judge, lockDataset } from '../audits/judge.ts';
import { requireVersion } from '../datasets/versions.ts';
import { notFound } from '../inputs.ts';
import { startAudit } from '../kinds/audit.ts';
import { addVersion } from '../kinds/import.ts';
import { startPull } from '../kinds/pull.ts';
import type { Platform } from '../platform.ts';
import { ACTIVE_STATUSES, type Run, asRun } from '../runs/run.ts';
import { type Once, storedKey } from '../runs/start.ts';
import { startAction } from './actions.ts';
import type { Firing, FiringStatus, Schedule } from './schedule.ts';

/** Where a firing stands. RUNNING means that it waits for a run. */
export interface Standing {
  status: FiringStatus;
  failure?: Firing['failure'];
  /** The action's run, once it has succeeded. */
  runId?: string;
}

interface Pass {
  platform: Platform;
  actor: Actor;
  schedule: Schedule;
  firing: Firing;
}

async function startedRun({ platform, firing: { id, teamId } }: Pass, step: string): Promise<Run | null> {
  const row = await platform.store.tables.Run.first({
    teamId,
    idempotencyKey: storedKey({ firingId: id, step }),
  });
  return row && asRun(row);
}

/** The run of a step, which is started if there is none yet. */
async function runOfStep<Started extends Run>(
  pass: Pass,
  step: string,
  start: (once: Once) => Promise<Started>,
): Promise<Started> {
  return ((await startedRun(pass, step)) as Started | null) ?? start({ firingId: pass.firing.id, step });
}

function standingAt({ id, status, failure }: Run): Standing {
  if (status === 'SUCCEEDED') return { status, runId: id };
  return { status: status === 'QUEUED' ? 'RUNNING' : status, failure };
}

/** The version to work on: the source's data if there is a source, and otherwise the latest. */
async function chooseVersion(pass: Pass): Promise<string | Standing> {
  const { platform, actor, schedule, firing } = pass;
  const { datasetId } = schedule;
  const { sourceId } = firing;
  const latest = await requireVersion(platform.store.tables, actor, { datasetId });
  if (sourceId === null) return latest.id;
  const pull = await runOfStep(pass, 'pull', (once) =>
    startPull(platform, actor, { sourceId, datasetId }, once),
  );
  if (!pull.result) return standingAt(pull);
  const { hash, uploadId } = pull.result;
  if (hash === latest.hash && !(await startedRun(pass, 'import'))) return latest.id;
  const imported = await runOfStep(pass, 'import', (once) =>
    addVersion(platform, actor, { datasetId, uploadId, options: {} }, once),
  );
  return imported.result ? imported.versionId! : standingAt(imported);
}

/** The first choice is kept, whatever versions come later. */
async function fixVersion(pass: Pass): Promise<string | Standing> {
  const { id, versionId } = pass.firing;
  if (versionId !== null) return versionId;
  const choice = await chooseVersion(pass);
  if (typeof choice !== 'string') return choice;
  const { Firing } = pass.platform.store.tables;
  await Firing.where({ id, versionId: null }).updateAndCount({ versionId: choice });
  return (await Firing.first({ id }))?.versionId ?? choice;
}

async function auditOf(pass: Pass, versionId: string): Promise<Audit | Standing> {
  const { platform, actor, schedule } = pass;
  const { tables } = platform.store;
  // In this order, an audit that ends between the two reads is not missed.
  const underWay = await tables.Run.where({ versionId })
    .where(({ kind }) => kind.in(['import', 'audit']))
    .where(({ status }) => status.in(ACTIVE_STATUSES))
    .first();
  const [audit] = await auditsIn(tables, actor.teamId, [versionId]);
  if (audit) return audit;
  if (underWay) return { status: 'RUNNING' };
  const call = { datasetId: schedule.datasetId, versionId };
  const run = await runOfStep(pass, 'audit', (once) => startAudit(platform, actor, call, once));
  return run.result ? { status: 'RUNNING' } : standingAt(run);
}

/** By the policy as it is now. */
function passes({ platform, schedule }: Pass, { teamId, versionId }: Audit): Promise<boolean> {
  return platform.store.transaction(async (tables) => {
    const dataset = await lockDataset(tables, schedule.datasetId);
    if (!dataset) throw notFound('dataset', 'datasetId');
    const [stored] = await auditsIn(tables, teamId, [versionId]);
    const audit = await judge(tables, dataset, stored);
    await alertOnce(tables, dataset, audit);
    return audit.passed;
  });
}

async function isAlreadyDone({ platform, schedule, firing }: Pass, versionId: string): Promise<boolean> {
  const last = await platform.store.tables.Firing.where({ scheduleId: schedule.id, status: 'SUCCEEDED' })
    .orderBy(({ id }) => id.desc())
    .first();
  const isKept = firing.action === null || schedule.latestRunId !== null;
  return (
    isKept && last?.versionId === versionId && JSON.stringify(last.action) === JSON.stringify(firing.action)
  );
}

/** Starts the firing's next run if the one before has succeeded, and says where the firing stands. */
export async function takeSteps(platform: Platform, schedule: Schedule, firing: Firing): Promise<Standing> {
  // A schedule is the team's: it outlasts the membership of whoever saved it.
  const actor: Actor = {
    id: schedule.id,
    teamId: schedule.teamId,
    userId: schedule.savedById,
    role: 'EDITOR',
  };
  const pass = { platform, actor, schedule, firing };
  // Once the action has begun, the firing ends with it, or the next one could overlap it.
  const acting = await startedRun(pass, 'action');
  if (acting) return standingAt(acting);
  const versionId = await fixVersion(pass);
  if (typeof versionId !== 'string') return versionId;
  const audit = await auditOf(pass, versionId);
  if ('status' in audit) return audit;
  if (!(await passes(pass, audit))) return { status: 'POLICY_FAILED' };
  if (await isAlreadyDone(pass, versionId)) return { status: 'UNCHANGED' };
  const { action } = firing;
  if (action === null) return { status: 'SUCCEEDED' };
  const version = { datasetId: schedule.datasetId, versionId };
  return standingAt(
    await startAction(platform, actor, action, version, { firingId: firing.id, step: 'action' }),
  );
}
