// Measures the tables of docs/should-i-resample.md on the public datasets, and writes them into the page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Candidate,
  type Comparison,
  type Table,
  candidateTitle,
  compare,
  figure,
  resample,
  signedFigure,
} from '../packages/core/src/index.ts';
import { type TableOptions, readTable } from '../packages/engine/src/index.ts';

const PAGE = join(import.meta.dirname, '../docs/should-i-resample.md');
const FOLDER = process.argv.at(2) ?? process.env.BALLAST_TEST_DATASETS;
if (!FOLDER) throw new Error('Name the folder of the public datasets, or set BALLAST_TEST_DATASETS.');

const DATASETS: [name: string, file: string, options: TableOptions][] = [
  ['abalone 19', 'abalone19.csv', { label: 'Class' }],
  ['mammography', 'mammography.csv.gz', { label: 'class' }],
  ['red wine, quality 4', 'winequality-red.csv', { label: 'quality', oneVsRest: '4' }],
  ['yeast, ME2', 'yeast.csv', { label: 'class', oneVsRest: 'ME2' }],
  ['oil spill', 'oil-spill.csv', { label: 'class', ignore: ['f1'] }],
  ['hypothyroid', 'hypothyroid.csv', { label: 'class' }],
  ['sick', 'sick.csv', { label: 'Class' }],
  ['card fraud subset', 'creditcard-subset.csv.gz', { label: 'Class' }],
  ['satimage, class 4', 'satimage.csv.gz', { label: 'class', oneVsRest: '4' }],
  ['phoneme', 'phoneme.csv', { label: 'class' }],
  ['German credit', 'german-credit.csv', { label: 'class' }],
  ['Pima diabetes', 'pima.csv', { label: 'outcome' }],
];
const METHODS = ['class-weight', 'random-under', 'smote'];
const MODELS = ['logistic', 'tree', 'random-forest', 'gradient-boosting'];
const FOLDS = { folds: 5, repeats: 3 };

interface Measured {
  name: string;
  share: number;
  all: Comparison;
  logistic: Comparison;
  /** A forest, cross-validated on a table that was resampled first. */
  leaked: Comparison;
}

async function measure(name: string, table: Table): Promise<Measured> {
  const all = await compare(table, { methods: METHODS, models: MODELS, ...FOLDS, tune: 'none' });
  const logistic = await compare(table, { methods: ['smote'], models: ['logistic'], ...FOLDS, tune: 'all' });
  const resampled = (await resample(table, { method: 'smote' })).table;
  const leaked = await compare(resampled, {
    methods: ['none'],
    models: ['random-forest'],
    folds: 5,
    tune: 'none',
    positive: all.positive!,
  });
  const [common, rare] = all.classes;
  return { name, share: rare.count / (common.count + rare.count), all, logistic, leaked };
}

const pair = ({ candidates }: Comparison, method: string, model: string): Candidate =>
  candidates.find((each) => each.method === method && each.model === model)!;
const precisionOf = ({ metrics }: Candidate): number => metrics.averagePrecision.mean!;
const percent = (share: number | null): string => `${(100 * share!).toFixed(1)}%`;

function verdictRow({ name, share, all: { verdict, candidates } }: Measured): string[] {
  const [baseline, remedy] = [verdict.baseline, verdict.challenger].map((id) =>
    candidates.find((each) => each.id === id)!,
  );
  const { mean, low, high, outcome } = verdict.difference!;
  const difference = `${signedFigure(mean)} (${signedFigure(low)} to ${signedFigure(high)})`;
  return [
    name,
    percent(share),
    baseline.model,
    figure(precisionOf(baseline)),
    candidateTitle(remedy),
    difference,
    outcome,
  ];
}

function modelRow(model: string, measured: Measured[]): string[] {
  const meanGain = (method: string): number =>
    measured.reduce(
      (sum, { all }) => sum + precisionOf(pair(all, method, model)) - precisionOf(pair(all, 'none', model)),
      0,
    ) / measured.length;
  const wins = measured.filter(({ all }) =>
    all.verdict.byModel.some((each) => each.model === model && each.beatsBaseline),
  );
  return [
    model,
    ...METHODS.map((method) => signedFigure(meanGain(method))),
    wins.map(({ name }) => name).join('; ') || 'none',
  ];
}

function logisticRows(
  measured: Measured[],
  cells: (plain: Candidate, smote: Candidate, share: number) => string[],
): string[][] {
  return measured.map(({ name, share, logistic }) => [
    name,
    ...cells(pair(logistic, 'none', 'logistic'), pair(logistic, 'smote', 'logistic'), share),
  ]);
}

function tablesOf(measured: Measured[]): Record<string, string[][]> {
  return {
    verdicts: [
      [
        'Dataset',
        'Positive',
        'Best plain model',
        'Average precision',
        'Best remedy',
        'Its difference',
        'Outcome',
      ],
      ...measured.map(verdictRow),
    ],
    models: [
      ['Model', ...METHODS, 'A remedy clearly wins on'],
      ...MODELS.map((model) => modelRow(model, measured)),
    ],
    thresholds: [
      ['Dataset', 'Plain, at 0.5', 'SMOTE, at 0.5', 'Plain, tuned', 'SMOTE, tuned'],
      ...logisticRows(measured, (plain, smote) =>
        [plain, smote, plain.tuned!, smote.tuned!].map(({ metrics }) => figure(metrics.f1.mean)),
      ),
    ],
    risks: [
      ['Dataset', 'True rate', 'Plain', 'SMOTE', 'SMOTE, calibrated'],
      ...logisticRows(measured, (plain, smote, share) =>
        [share, ...[plain, smote, smote.calibrated!].map(({ metrics }) => metrics.meanProbability.mean)].map(
          percent,
        ),
      ),
    ],
    leak: [
      ['Dataset', 'SMOTE before the split', 'SMOTE inside each fold'],
      ...measured.map(({ name, all, leaked }) => [
        name,
        ...[leaked.candidates[0], pair(all, 'smote', 'random-forest')].map(({ metrics }) =>
          figure(metrics.rocAuc.mean),
        ),
      ]),
    ],
  };
}

const measured: Measured[] = [];
for (const [name, file, options] of DATASETS) {
  console.error(name);
  measured.push(await measure(name, await readTable(join(FOLDER, 'clean', file), options)));
}
let page = readFileSync(PAGE, 'utf8');
for (const [key, [heading, ...rows]] of Object.entries(tablesOf(measured))) {
  const lines = [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  page = page.replace(
    new RegExp(String.raw`(?<=<!-- ${key} -->\n)[^]*?(?=<!-- end -->)`),
    `\n${lines.join('\n')}\n\n`,
  );
}
writeFileSync(PAGE, page);
