import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { deleteDataset } from './datasets/datasets.ts';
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

it('removes an abandoned temporary folder, but not a fresh one', async () => {
  const folder = join(dataDir, 'scratch', 'work-of-a-killed-process');
  mkdirSync(folder, { recursive: true });
  await collectAfter(0);
  expect(existsSync(folder)).toBe(true);
  await collectAfter(1);
  expect(existsSync(folder)).toBe(false);
});
