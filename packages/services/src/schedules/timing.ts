import { InputError, quote } from '@ballast/core';
import type { Timer } from '@ballast/queue';
import { CronExpressionParser } from 'cron-parser';
import type { Platform } from '../platform.ts';
import type { Schedule } from './schedule.ts';

type Timing = Pick<Schedule, 'cron' | 'timeZone' | 'isPaused'>;

export function nextTime({ cron, timeZone, isPaused }: Timing, after: Date): Date | null {
  if (cron === null || isPaused) return null;
  return CronExpressionParser.parse(cron, { tz: timeZone, currentDate: after }).next().toDate();
}

export function parseTimeZone(timeZone: string): string {
  try {
    new Intl.DateTimeFormat('en', { timeZone }).format();
    return timeZone;
  } catch {
    throw new InputError(
      'BAD_PARAMETER',
      `${quote(timeZone)} is not a time zone. Give one such as UTC or Europe/Paris.`,
      'timeZone',
    );
  }
}

export function parseCron(given: string, timeZone: string): string {
  const cron = given.trim().split(/\s+/).join(' ');
  try {
    // The parser would fill in missing fields, and draws H anew each time.
    if (!/^(@\w+|\S+( \S+){4,5})$/.test(cron)) throw new Error('it needs five fields');
    if (/(^|[ ,])H/.test(cron)) throw new Error('H is not supported');
    nextTime({ cron, timeZone, isPaused: false }, new Date());
    return cron;
  } catch (error) {
    throw new InputError(
      'BAD_PARAMETER',
      `${quote(given)} is not a cron expression (${(error as Error).message}). Give one such as "0 6 * * *".`,
      'cron',
    );
  }
}

function timerOf({ id, cron, timeZone, isPaused }: Timing & { id: string }): Timer | undefined {
  return cron === null || isPaused ? undefined : { scheduleId: id, cron, timeZone };
}

/** It never fails: without its timer, a schedule is fired by the sweep a few seconds late. */
export async function updateTimer({ queue, log }: Platform, schedule: Schedule): Promise<void> {
  const timer = timerOf(schedule);
  await (timer ? queue.errands.setTimer(timer) : queue.errands.removeTimer(schedule.id)).catch(
    (err: unknown) =>
      log.warn({ err, scheduleId: schedule.id }, 'A schedule is saved, and waits for its timer'),
  );
}

/** Makes the queue's timers those of the schedules, after an outage or a deleted dataset. */
export async function restoreTimers({ store, queue }: Platform): Promise<void> {
  const present = new Map((await queue.errands.timers()).map((timer) => [timer.scheduleId, timer]));
  const schedules = await store.tables.Schedule.select('id', 'cron', 'timeZone', 'isPaused').all();
  for (const timer of schedules.flatMap((schedule) => timerOf(schedule) ?? [])) {
    const { cron, timeZone } = present.get(timer.scheduleId) ?? {};
    if (cron !== timer.cron || timeZone !== timer.timeZone) await queue.errands.setTimer(timer);
    present.delete(timer.scheduleId);
  }
  for (const scheduleId of present.keys()) await queue.errands.removeTimer(scheduleId);
}
