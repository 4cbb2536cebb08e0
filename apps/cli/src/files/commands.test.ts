import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { linesOf, testFolder } from '../../../../packages/engine/src/testing/files.ts';
import { caseFile } from '../../../../test/support/inputs.ts';
import { splitPair } from './invocation.ts';
import { parseCounts } from './recipe-flags.ts';

const { file, path, emptyFolder } = testFolder();
const MAIN = join(import.meta.dirname, '../main.ts');
const INPUT = caseFile('hundred-and-ten.csv');
const SMOTE = ['--label', 'label', '--method', 'smote'];

const ballast = (args, { env, ...options } = {}) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    ...options,
  });

describe('ballast balance', () => {
  it('prints one JSON object and nothing else', () => {
    const out = path('out.csv');
    const { status, stdout, stderr } = ballast([
      'balance',
      INPUT,
      ...SMOTE,
      '--ratio',
      '0.29',
      '--param',
      'neighbors=3',
      '--seed',
      '4',
      '--out',
      out,
      '--json',
    ]);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      before: [{ count: 100 }, { label: 'rare', count: 10 }],
      after: [{ count: 100 }, { label: 'rare', count: 29 }],
      classWeights: [{ weight: 129 / 200 }, { weight: 129 / 58 }],
      seed: 4,
      warnings: [],
    });
    expect(linesOf(out)).toHaveLength(130);
  });

  it('writes the weights of class-weight beside the output, unless they are given a file', () => {
    const folder = emptyFolder();
    const weigh = (...flags) =>
      ballast(['balance', INPUT, '--label', 'label', '--method', 'class-weight', ...flags], { cwd: folder })
        .stdout;
    expect(JSON.parse(weigh('--out', 'a.1.csv.gz', '--json')).weightsOutput).toEqual({
      path: 'a.1.weights.csv',
      rows: 110,
    });
    expect(new Set(linesOf(join(folder, 'a.1.weights.csv')))).toEqual(new Set(['weight', '0.55', '5.5']));
    expect(weigh('--out', 'b.csv', '--weights-out', 'w.csv')).toContain("Wrote each row's weight to w.csv.");
    expect(readdirSync(folder).sort()).toEqual(['a.1.csv.gz', 'a.1.weights.csv', 'b.csv', 'w.csv']);
  });

  it('reads standard input and a recipe file', () => {
    const recipe = file('recipe.json', '\uFEFF[{"randomUnder": {"ratio": 0.2}}, {"smote": {}}]');
    const out = path('out.jsonl');
    const { stdout } = ballast(['balance', '-', '--label', 'LABEL', '--recipe', recipe, '--out', out], {
      input: readFileSync(INPUT),
    });
    expect(stdout).toMatch(/^rare +10 +50 +1\.000$/m);
    expect(linesOf(out)).toHaveLength(100);
  });

  it('writes nothing in a dry run', () => {
    const folder = emptyFolder();
    const { stdout } = ballast(
      ['balance', INPUT, ...SMOTE, '--counts', 'rare=40', '--out', 'out.csv', '--dry-run'],
      { cwd: folder },
    );
    expect(stdout).toMatch(/^rare +10 +40 /m);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('takes paths from where the user ran the package manager', () => {
    const folder = emptyFolder();
    const env = { INIT_CWD: folder, npm_package_name: 'ballast', npm_lifecycle_event: 'ballast' };
    ballast(['balance', INPUT, ...SMOTE, '--out', 'out.csv'], { env });
    expect(readdirSync(folder)).toEqual(['out.csv']);
  });

  it.each([
    [[caseFile('one-class.csv'), ...SMOTE], {}, /only class is "common"/],
    [[caseFile('label-case.csv'), ...SMOTE], {}, /"rare" and "Rare"/],
    [[INPUT, '--label', 'label', '--method', 'smoot'], {}, /no method "smoot"/],
    [[INPUT, ...SMOTE, '--param', 'neighbors=0'], {}, /neighbors must be at least 1/],
    [[INPUT, ...SMOTE, '--ratio', 'half'], {}, /--ratio/],
    [[INPUT, ...SMOTE, '--holdout', '0.2'], {}, /--holdout-out/],
    [[INPUT, '--method', 'smote'], {}, /--label/],
    [[INPUT, ...SMOTE], { BALLAST_MAX_COLUMNS: '2' }, /limit of 2 columns/],
    [[INPUT, ...SMOTE], { BALLAST_MAX_COLUMNS: 'many' }, /BALLAST_MAX_COLUMNS is not valid/],
  ])('exits with 2, one line and no file on wrong input (%#)', (args, env, message) => {
    const folder = emptyFolder();
    const { status, stdout, stderr } = ballast(['balance', ...args, '--out', 'out.csv'], {
      cwd: folder,
      env,
    });
    expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringMatching(message)]]);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('leaves no file after Ctrl-C', async () => {
    const folder = emptyFolder();
    const child = spawn(process.execPath, [MAIN, 'balance', '-', ...SMOTE, '--out', 'out.csv'], {
      cwd: folder,
      env: { ...process.env, TMPDIR: folder, NODE_DISABLE_COMPILE_CACHE: '1' },
    });
    child.stdin.write(readFileSync(INPUT));
    await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), { timeout: 30_000 });
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(readdirSync(folder)).toEqual([]);
  });
});

it('shows control characters in labels and names as escapes', () => {
  const { stdout } = ballast([
    'inspect',
    file('in.csv', 'x\u001b[2J,label\n1.5,a\u001b[31m\n2.5,b\n'),
    '--label',
    'label',
  ]);
  expect(stdout).toContain(String.raw`"a\u001b[31m"`);
  expect(stdout).not.toContain('\u001b');
});

it('converts a file', () => {
  const out = path('out.tsv');
  expect(ballast(['convert', INPUT, '--out', out]).stdout).toMatch(/^Wrote 110 rows/);
  expect(readFileSync(out, 'utf8')).toBe(readFileSync(INPUT, 'utf8').replaceAll(',', '\t'));
});

it('lists the methods with their defaults', () => {
  expect(ballast(['methods']).stdout).toMatch(/^smote \(.*\n(?: .*\n)*? +neighbors +integer +default 5 /m);
});

it('splits pairs whose labels hold = and ,', () => {
  expect(splitPair('<=50K.=<=50K', '--map-label', 'FROM=TO')).toEqual(['<=50K.', '<=50K']);
  expect(splitPair(String.raw`a\=b=c`, '--map-label', 'FROM=TO')).toEqual(['a=b', 'c']);
  expect(parseCounts('<=50K=100, a,b=5')).toEqual([
    { label: '<=50K', count: 100 },
    { label: 'a,b', count: 5 },
  ]);
});
