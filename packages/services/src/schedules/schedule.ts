import type { Row, Tables } from '@ballast/store';
import type { Failure } from '../runs/run.ts';
import type { Action } from './actions.ts';

export const TRIGGERS = ['CRON', 'NEW_VERSION', 'MANUAL'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const FIRING_STATUSES = [
  'RUNNING',
  'SUCCEEDED',
  'UNCHANGED',
  'POLICY_FAILED',
  'FAILED',
  'CANCELLED',
] as const;
export type FiringStatus = (typeof FIRING_STATUSES)[number];

export interface Schedule extends Omit<Row<'Schedule'>, 'action' | 'pending'> {
  action: Action | null;
  pending: Trigger | null;
}

/** One pass of a schedule: pull, import, audit, policy, action. */
export interface Firing extends Omit<Row<'Firing'>, 'trigger' | 'status' | 'action' | 'failure'> {
  trigger: Trigger;
  status: FiringStatus;
  action: Action | null;
  failure: Pick<Failure, 'code' | 'message'> | null;
}

export function asSchedule(row: Row<'Schedule'>): Schedule {
  return row as unknown as Schedule;
}

export function asFiring(row: Row<'Firing'>): Firing {
  return row as unknown as Firing;
}

/** A firing begins only under this lock, which is why a schedule never has two at once. */
export async function lockSchedule({ Schedule }: Tables, id: string): Promise<Schedule | null> {
  const row = await Schedule.where({ id }).forNoKeyUpdate().first();
  return row && asSchedule(row);
}

export async function runningFiring({ Firing }: Tables, scheduleId: string): Promise<Firing | null> {
  const row = await Firing.first({ scheduleId, status: 'RUNNING' });
  return row && asFiring(row);
}

export async function beginFiring(tables: Tables, schedule: Schedule, trigger: Trigger): Promise<Firing> {
  const { id: scheduleId, teamId, sourceId } = schedule;
  const action = schedule.action as unknown as Row<'Firing'>['action'];
  await tables.Schedule.where({ id: scheduleId }).updateAndCount({ pending: null });
  return asFiring(
    await tables.Firing.create({ teamId, scheduleId, trigger, status: 'RUNNING', sourceId, action }),
  );
}
