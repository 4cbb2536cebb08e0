import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { deleteDataset } from './datasets/datasets.ts';
import { startAudit } from './kinds/audit.ts';
import { startScore } from './kinds/score.ts';
import { cancelRun } from './runs/control.ts';
import { executeRun } from './runs/execute.ts';
import { runsOfFirings } from './schedules/queries.ts';
import { createSchedule, runScheduleNow } from './schedules/schedules.ts';
import { tendSchedule } from './schedules/tend.ts';
import { createSource } from './sources/sources.ts';
import { computeHere } from './testing/compute.ts';
import { testPlatform } from './testing/platform.ts';
import { collectGarbage } from './upkeep.ts';

const { platform, admin, dataDir, upload, register } = await testPlatform();

const collectAfter = (hours: number) => collectGarbage(platform, new Date(Date.now() + hours * 3600_000));
const isStored = ({ hash }: { hash: string }) => existsSync(join(dataDir, 'files', admin.teamId, hash));

it('collects a file only when nothing has pointed at it for the grace period', async () => {
  const { datasetId } = await register('registered');
  const [registered, forgotten] = [await upload('registered'), await upload('forgotten')];
  const stored = () => [registered, forgotten].map(isStored);
  await collectAfter(23);
  await collectAfter(25);
  expect(stored()).toEqual([true, true]);
  await collectAfter(27);
  expect(stored()).toEqual([true, false]);

  await deleteDataset(platform, admin, datasetId!);
  await collectAfter(28);
  await collectAfter(28.5);
  expect(stored()).toEqual([true, false]);
  await collectAfter(30);
  expect(stored()).toEqual([false, false]);
});

it('keeps a file that arrives again while it is being collected', async () => {
  for (let round = 0; round < 20; round++) {
    await upload(`round ${round}`);
    await collectAfter(25);
    const due = new Date(Date.now() + 30 * 3600_000);
    const [again] = await Promise.all([
      upload(`round ${round}`),
      platform.store.files.collect(new Date(), due),
    ]);
    expect(isStored(again)).toBe(true);
  }
});

it('keeps an old upload until the run or the firing that needs it has ended', async () => {
  const execute = (id: string) => executeRun(platform, id, computeHere, new AbortController().signal);
  const first = await register('waiting');
  await execute(first.id);
  const datasetId = first.datasetId!;
  const [scored, tested] = [await upload('scored'), await upload('tested')];
  const runs = [
    await startScore(platform, admin, { uploadId: scored.id, table: { label: 'label' }, score: 'x' }),
    await startAudit(platform, admin, { datasetId, testUploadId: tested.id }),
  ];

  const path = join(dataDir, 'exported.csv');
  writeFileSync(path, 'pulled');
  platform.allowed = { hosts: [], folders: [dataDir], closedFolder: join(dataDir, 'files') };
  const source = await createSource(platform, admin, { name: 'export', settings: { file: { path } } });
  const settings = { datasetId, name: 'daily', cron: '0 6 * * *', sourceId: source.id };
  const schedule = await createSchedule(platform, admin, settings);
  const firing = await runScheduleNow(platform, admin, schedule.id);
  await tendSchedule(platform, schedule.id);
  await execute((await runsOfFirings(platform, admin, [firing.id]))[0].id);

  const isKept = async ({ id }: { id: string }) =>
    (await platform.store.tables.Upload.first({ id })) !== null;
  await collectAfter(48);
  expect(await Promise.all([scored, tested].map(isKept))).toEqual([true, true]);
  await tendSchedule(platform, schedule.id);
  expect(await runsOfFirings(platform, admin, [firing.id])).toMatchObject([
    { kind: 'pull' },
    { kind: 'import' },
  ]);

  for (const { id } of runs) await cancelRun(platform, admin, id);
  await collectAfter(48);
  expect(await Promise.all([scored, tested].map(isKept))).toEqual([false, false]);
});

it('removes an abandoned temporary folder, but not a fresh one', async () => {
  const folder = join(dataDir, 'scratch', 'work-of-a-killed-process');
  mkdirSync(folder, { recursive: true });
  await collectAfter(0);
  expect(existsSync(folder)).toBe(true);
  await collectAfter(1);
  expect(existsSync(folder)).toBe(false);
});
