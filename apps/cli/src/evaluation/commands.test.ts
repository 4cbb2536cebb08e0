import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { caseFile } from '../../../../test/support/inputs.ts';
import { Sandbox } from '../../../../test/support/processes.ts';
import { parseCosts } from './costs.ts';

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

const NOISE = caseFile('noise.csv');

async function ballast(command, file, flags) {
  const run = sandbox.ballast([command, file, '--label', 'label', ...flags.split(' ')]);
  return { status: await run.ended, stdout: run.stdout, stderr: run.stderr };
}

it('compare prints one candidate for each pair, and none', async () => {
  writeFileSync(join(sandbox.folder, 'recipe.json'), '[{"smote": {}}, {"enn": {}}]');
  const flags =
    '--methods smote --ratios 0.5,1 --recipe recipe.json --models logistic,tree --model-param logistic.c=0.1 --folds 3 --json';
  const { status, stdout, stderr } = await ballast('compare', NOISE, flags);
  expect([status, stderr]).toEqual([0, '']);
  const { candidates, verdict } = JSON.parse(stdout);
  expect(candidates).toHaveLength(8);
  const number = expect.any(Number);
  expect(candidates.find(({ model }) => model === 'logistic')).toMatchObject({
    params: { c: 0.1 },
    metrics: {
      averagePrecision: { mean: number, low: number, high: number, folds: [number, number, number] },
    },
  });
  expect(verdict).toMatchObject({ method: 'none', threshold: number, beatsBaseline: false });
});

it('compare ends its report with the verdict, and keeps labels from steering the terminal', async () => {
  writeFileSync(
    join(sandbox.folder, 'escape.csv'),
    readFileSync(NOISE, 'utf8').replaceAll('rare', '\u001B[2Jrare'),
  );
  const { stdout } = await ballast(
    'compare',
    'escape.csv',
    '--methods smote --models logistic --folds 3 --per-fold',
  );
  expect(stdout).toMatch(/By fold[^]*Verdict:\n {2}Do not resample/);
  expect(stdout).not.toContain('\u001B');
});

it('compare exits with 2 when a class has fewer rows than folds', async () => {
  expect(await ballast('compare', caseFile('tiny-class.csv'), '--folds 5')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('has 4 rows, and 5 folds'),
  });
});

it('score reports weighted metrics, with null for the undefined', async () => {
  const flags = '--predicted predicted --weight weight --positive 1 --cost 1=10';
  const input = caseFile('weighted-predictions.csv');
  expect(JSON.parse((await ballast('score', input, `${flags} --json`)).stdout).metrics).toMatchObject({
    specificity: 0.5,
    cost: 3,
    rocAuc: null,
  });
  expect((await ballast('score', input, flags)).stdout).toMatch(/^specificity +0\.500$/m);
});

it('score prints the best threshold for scores in the thousands', async () => {
  writeFileSync(join(sandbox.folder, 'points.csv'), 'label,points\n0,5010\n0,5020.2\n1,5020.4\n');
  expect((await ballast('score', 'points.csv', '--score points')).stdout).toContain(
    'the threshold is 5020.3:',
  );
});

it('folds writes a pair of files for each fold', async () => {
  expect(
    await ballast('folds', NOISE, '--method smote --folds 2 --out-dir out --format parquet'),
  ).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(sandbox.folder, 'out')).sort()).toEqual(
    ['1-test', '1-train', '2-test', '2-train'].map((name) => `fold-${name}.parquet`),
  );
});

it('costs name one class or two', () => {
  expect(parseCosts(['<=50K=2', String.raw`a\:b:c=-1.5`])).toEqual([
    { actual: '<=50K', cost: 2 },
    { actual: 'a:b', predicted: 'c', cost: -1.5 },
  ]);
  expect(() => parseCosts(['fraud=high'])).toThrow('--cost takes');
});
