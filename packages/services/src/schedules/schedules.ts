import { InputError } from '@ballast/core';
import { type Tables, toJson } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { requireLockedDataset } from '../datasets/datasets.ts';
import { refuseDerived } from '../datasets/derived.ts';
import { requireVersion } from '../datasets/versions.ts';
import { isId, notFound, parseName } from '../inputs.ts';
import { nudge } from '../nudge.ts';
import type { Platform } from '../platform.ts';
import { cancel } from '../runs/transitions.ts';
import { requireSource } from '../sources/sources.ts';
import { type Action, checkAction } from './actions.ts';
import {
  type Firing,
  type Schedule,
  asSchedule,
  beginFiring,
  lockSchedule,
  runningFiring,
} from './schedule.ts';
import { nextTime, parseCron, parseTimeZone, updateTimer } from './timing.ts';

/** In an update, what is undefined stays as it is. */
export interface ScheduleSettings {
  name?: string;
  /** Null fires on each new version. */
  cron?: string | null;
  timeZone?: string;
  sourceId?: string | null;
  action?: Action | null;
  paused?: boolean;
}

type Saved = Pick<
  Schedule,
  'name' | 'cron' | 'timeZone' | 'sourceId' | 'isPaused' | 'nextFireAt' | 'pending'
>;

const BLANK: Saved = {
  name: '',
  cron: null,
  timeZone: 'UTC',
  sourceId: null,
  isPaused: false,
  nextFireAt: null,
  pending: null,
};

async function revise(tables: Tables, actor: Actor, old: Saved, settings: ScheduleSettings) {
  const {
    name = old.name,
    cron = old.cron,
    sourceId = old.sourceId,
    paused: isPaused = old.isPaused,
  } = settings;
  const timeZone = parseTimeZone(settings.timeZone ?? old.timeZone);
  const timing = { cron: cron === null ? null : parseCron(cron, timeZone), timeZone, isPaused };
  if (sourceId !== null) await requireSource(tables, actor.teamId, sourceId);
  if (sourceId !== null && cron === null) {
    throw new InputError('BAD_PARAMETER', 'A schedule that pulls a source needs `cron` to say when.', 'cron');
  }
  const isRetimed = timing.cron !== old.cron || timeZone !== old.timeZone || isPaused !== old.isPaused;
  return {
    ...timing,
    name: parseName(name, 'name'),
    sourceId,
    savedById: actor.userId,
    nextFireAt: isRetimed ? nextTime(timing, new Date()) : old.nextFireAt,
    pending: isRetimed ? null : old.pending,
  };
}

async function storedAction(
  platform: Platform,
  actor: Actor,
  datasetId: string,
  { action }: ScheduleSettings,
) {
  if (action === undefined) return {};
  return { action: action && toJson(await checkAction(platform, actor, datasetId, action)) };
}

export async function requireSchedule(
  { Schedule }: Tables,
  { teamId }: Actor,
  id: string,
): Promise<Schedule> {
  const row = isId(id) && (await Schedule.first({ id, teamId }));
  if (!row) throw notFound('schedule', 'scheduleId');
  return asSchedule(row);
}

/** Changes a schedule under its lock. */
async function changeSchedule<Value>(
  { store }: Platform,
  { id }: Schedule,
  change: (tables: Tables, schedule: Schedule) => Promise<Value>,
): Promise<Value> {
  return store.transaction(async (tables) => {
    const schedule = await lockSchedule(tables, id);
    if (!schedule) throw notFound('schedule', 'scheduleId');
    return change(tables, schedule);
  });
}

export async function createSchedule(
  platform: Platform,
  actor: Actor,
  { datasetId, ...settings }: ScheduleSettings & { datasetId: string },
): Promise<Schedule> {
  authorize(actor, 'EDITOR');
  await requireVersion(platform.store.tables, actor, { datasetId });
  const action = await storedAction(platform, actor, datasetId, settings);
  const schedule = await platform.store.transaction(async (tables) => {
    await requireLockedDataset(tables, actor, datasetId);
    await refuseDerived(tables, datasetId, 'It never changes, so schedule its source.');
    const values = await revise(tables, actor, BLANK, settings);
    return asSchedule(
      await tables.Schedule.create({ teamId: actor.teamId, datasetId, ...values, ...action }),
    );
  });
  await updateTimer(platform, schedule);
  return schedule;
}

/** A firing under way goes on as it began. */
export async function updateSchedule(
  platform: Platform,
  actor: Actor,
  { scheduleId: id, ...settings }: ScheduleSettings & { scheduleId: string },
): Promise<Schedule> {
  authorize(actor, 'EDITOR');
  const found = await requireSchedule(platform.store.tables, actor, id);
  const action = await storedAction(platform, actor, found.datasetId, settings);
  const schedule = await changeSchedule(platform, found, async (tables, old) => {
    const values = await revise(tables, actor, old, settings);
    const [row] = await tables.Schedule.where({ id }).updateAll({ ...values, ...action });
    return asSchedule(row);
  });
  await updateTimer(platform, schedule);
  return schedule;
}

/** It works on a paused schedule too. */
export async function runScheduleNow(platform: Platform, actor: Actor, id: string): Promise<Firing> {
  authorize(actor, 'EDITOR');
  const found = await requireSchedule(platform.store.tables, actor, id);
  const firing = await changeSchedule(platform, found, async (tables, schedule) => {
    if (!(await runningFiring(tables, id))) return beginFiring(tables, schedule, 'MANUAL');
    throw new InputError(
      'SCHEDULE_BUSY',
      'The schedule is firing now. Wait until it has ended.',
      'scheduleId',
    );
  });
  await nudge(platform, found.datasetId);
  return firing;
}

/** Its runs stay, but one that is under way is cancelled. */
export async function deleteSchedule(platform: Platform, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'EDITOR');
  const found = await requireSchedule(platform.store.tables, actor, id);
  const runs = await changeSchedule(platform, found, async (tables) => {
    const firing = await runningFiring(tables, id);
    const started = firing ? await tables.Run.where({ firingId: firing.id }).select('id').all() : [];
    await tables.Schedule.where({ id }).deleteAndCount();
    return started;
  });
  for (const run of runs) await cancel(platform, run.id);
  await updateTimer(platform, { ...found, isPaused: true });
}
