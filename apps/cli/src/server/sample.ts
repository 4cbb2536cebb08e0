import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Actor,
  type Platform,
  listDatasets,
  listRuns,
  receiveUpload,
  registerDataset,
  resultOf,
  startBalance,
} from '@ballast/services';

const NAME = 'balance-scale';
const PATIENCE_MILLISECONDS = 60_000;

/** Siegler's (1976) balance scale: it tips to the side where weight times distance is greater. */
function balanceScaleCsv(): string {
  const lines = ['left_weight,left_distance,right_weight,right_distance,tips'];
  for (let row = 0; row < 5 ** 4; row++) {
    const cells = [125, 25, 5, 1].map((place) => (Math.floor(row / place) % 5) + 1);
    const lean = cells[0] * cells[1] - cells[2] * cells[3];
    lines.push([...cells, lean > 0 ? 'L' : lean < 0 ? 'R' : 'B'].join(','));
  }
  return `${lines.join('\n')}\n`;
}

async function register(platform: Platform, admin: Actor) {
  const content = [Buffer.from(balanceScaleCsv())];
  const upload = await receiveUpload(platform, admin, { filename: `${NAME}.csv`, content });
  const options = { label: 'tips', oneVsRest: 'B' };
  return registerDataset(platform, admin, { name: NAME, uploadId: upload.id, options });
}

/** Each step can be repeated, so a first start that was cut short is finished by the next. */
async function addSample(platform: Platform, admin: Actor, signal: AbortSignal): Promise<void> {
  const { items: datasets } = await listDatasets(platform, admin, {}, { first: 2 });
  if (datasets.some(({ name }) => name !== NAME)) return;
  const [begun] = (await listRuns(platform, admin, { kind: 'import' }, { first: 1 })).items;
  const importRun = begun?.kind === 'import' && begun.datasetId ? begun : await register(platform, admin);
  await resultOf(platform, admin, importRun, signal);
  const call = { datasetId: importRun.datasetId!, recipe: { steps: [{ method: 'smote' }] } };
  await resultOf(
    platform,
    admin,
    await startBalance(platform, admin, call, { key: 'ballast-sample' }),
    signal,
  );
}

/** Gives a newcomer a result to look at. Once deleted, the sample does not come back. */
export async function addSampleOnce(
  platform: Platform,
  admin: Actor,
  dataDir: string,
  stopping: AbortSignal,
): Promise<void> {
  const marker = join(dataDir, 'sample-added');
  if (existsSync(marker)) return;
  await addSample(
    platform,
    admin,
    AbortSignal.any([stopping, AbortSignal.timeout(PATIENCE_MILLISECONDS)]),
  ).catch((err: unknown) => stopping.aborted || platform.log.warn({ err }, 'The sample could not be added'));
  if (!stopping.aborted) await writeFile(marker, '');
}
