import {
  METRICS,
  METRIC_TITLES,
  type ScoreResult,
  counted,
  figure,
  quote,
  scoreOptionsSchema,
} from '@ballast/core';
import { scoreFile } from '@ballast/engine';
import {
  type TableFlags,
  inputOf,
  picked,
  splitPair,
  tableOptionsOf,
  withRunOptions,
} from '../files/invocation.ts';
import { alignedLines, grouped, report, shown } from '../files/report.ts';
import { parseCosts } from './costs.ts';

export interface ScoreFlags extends TableFlags {
  predicted?: string;
  score?: string;
  classScore?: string[];
  weight?: string;
  cost?: string[];
}

/** A wider matrix does not fit a terminal. */
const MOST_CLASSES_SHOWN = 12;

const amount = (weight: number): string =>
  weight >= 100 || Number.isInteger(weight) ? grouped(Math.round(weight)) : weight.toPrecision(3);

function classLines({ classes, confusion }: ScoreResult): string[] {
  if (!confusion) return [];
  const { labels, counts } = confusion;
  const perClass = classes.map(({ label, support, precision, recall, f1 }) => [
    shown(label),
    amount(support),
    ...[precision, recall, f1].map(figure),
  ]);
  const matrix = [
    ['actual \\ predicted', ...labels.map(shown)],
    ...counts.map((row, code) => [shown(labels[code]), ...row.map(amount)]),
  ];
  return [
    '',
    ...alignedLines([['class', 'support', 'precision', 'recall', 'F1'], ...perClass]),
    ...(labels.length > MOST_CLASSES_SHOWN ? [] : ['', ...alignedLines(matrix)]),
  ];
}

function thresholdLines({ bestThreshold }: ScoreResult): string[] {
  if (!bestThreshold) return [];
  const { threshold, goal, meetsLimits, metrics } = bestThreshold;
  const claim = meetsLimits ? `For ${goal}, the threshold is` : `No threshold gives ${goal}. The nearest is`;
  return [
    '',
    `${claim} ${threshold}: precision ${figure(metrics.precision)}, recall ${figure(metrics.recall)}.`,
    'It was chosen on these same rows, so expect a little less on new ones.',
  ];
}

function scoreLines(result: ScoreResult): string[] {
  const { rows, positive, threshold, metrics } = result;
  const target =
    positive === null ? 'Metrics are macro averages.' : `The positive class is ${quote(positive)}.`;
  const defined = METRICS.filter((name) => metrics[name] !== null);
  return [
    `${counted(rows, 'row')}. ${target}${threshold === null ? '' : ` Rows that score ${threshold} or more are flagged.`}`,
    ...(defined.length === 0
      ? []
      : ['', ...alignedLines(defined.map((name) => [METRIC_TITLES[name], figure(metrics[name])]))]),
    ...classLines(result),
    ...thresholdLines(result),
  ];
}

export async function score(file: string, flags: ScoreFlags): Promise<void> {
  const classScores = flags.classScore
    ?.map((pair) => splitPair(pair, '--class-score', 'LABEL=COLUMN'))
    .map(([label, column]) => ({ label, column }));
  const request = {
    input: inputOf(file),
    table: tableOptionsOf(flags),
    predicted: flags.predicted,
    score: flags.score ?? classScores,
    weight: flags.weight,
    options: { ...picked(flags, scoreOptionsSchema), costs: parseCosts(flags.cost) },
  };
  const result = await withRunOptions(flags, (run) => scoreFile(request, run));
  report(result, flags.json, () => scoreLines(result));
}
