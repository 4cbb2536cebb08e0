import {
  type Candidate,
  type FoldEstimate,
  METRIC_TITLES,
  type MetricName,
  RANKING_METRICS,
  candidateTitle,
  counted,
  figure,
  quote,
  signedFigure,
  thresholdFigure,
} from '@ballast/core';
import type { CompareResult } from '@ballast/engine';
import { roleLines } from '../files/balance.ts';
import { alignedLines, grouped, percent, shown } from '../files/report.ts';

const LINE_WIDTH = 100;

function wrapped(text: string, indent = ''): string[] {
  const lines =
    text.match(new RegExp(String.raw`\S.{0,${LINE_WIDTH - indent.length - 1}}(?=\s|$)|\S+`, 'g')) ?? [];
  return lines.map((line) => indent + line);
}

const cell = (value: number | null | undefined): string => (value == null ? '-' : figure(value));

function openingLines({
  classes,
  positive,
  prevalence,
  split,
  columns,
  fits,
  seed,
}: CompareResult): string[] {
  const rows = classes.reduce((total, { count }) => total + count, 0);
  const positives = classes.find(({ label }) => label === positive)?.count ?? 0;
  const target =
    positive === null
      ? `in ${classes.length} classes; metrics are macro averages`
      : `of which ${grouped(positives)} (${percent(positives / rows)}) are the positive class ${quote(positive)}`;
  const weighting =
    prevalence === null ? '' : ` Metrics are weighted to a true share of ${percent(prevalence)}.`;
  return [
    ...wrapped(
      `${counted(rows, 'row')}, ${target}.${weighting} ${split.description} ${counted(fits, 'fit')}, seed ${seed}.`,
    ),
    ...roleLines(columns, 'models'),
  ];
}

/** The metric that decides, as it was ranked: tuned, unless tuning cannot change it. */
function rankedEstimate({ metrics, tuned, calibrated }: Candidate, { rankBy }: CompareResult): FoldEstimate {
  const afterTuning: Partial<Record<MetricName, FoldEstimate>> = {
    ...tuned?.metrics,
    ...calibrated?.metrics,
  };
  return afterTuning[rankBy] ?? metrics[rankBy];
}

function standingCell({ id, status, versusBaseline }: Candidate, { verdict }: CompareResult): string {
  if (status !== 'complete') return status === 'failed' ? 'failed' : 'dropped early';
  if (!versusBaseline) return id === verdict.baseline ? 'the baseline' : '';
  return `${signedFigure(versusBaseline.mean)} ${versusBaseline.outcome.padEnd('better'.length)}`;
}

function rankingLines(result: CompareResult): string[] {
  const { rankBy, positive } = result;
  const others: MetricName[] = [rankBy === 'rocAuc' ? 'averagePrecision' : 'rocAuc', 'f1', 'brier'];
  const isTuned = !(RANKING_METRICS as readonly string[]).includes(rankBy);
  const heading = [
    'method',
    'model',
    `${METRIC_TITLES[rankBy]}${isTuned ? ', tuned' : ''}`,
    '95% interval',
    'against baseline',
    METRIC_TITLES[others[0]],
    positive === null ? 'F1' : 'F1 at 0.5',
    'Brier',
  ];
  const rows = result.candidates.map((candidate) => {
    const { mean, low, high } = rankedEstimate(candidate, result);
    return [
      candidate.name,
      candidate.model,
      cell(mean),
      low === null ? '-' : `${cell(low)} to ${cell(high)}`,
      standingCell(candidate, result),
      ...others.map((name) => cell(candidate.metrics[name].mean)),
    ];
  });
  return alignedLines([heading, ...rows], 2);
}

function tuningLines({ candidates, thresholdGoal, positive }: CompareResult): string[] {
  const rows = candidates.flatMap(({ name, model, metrics, tuned, calibrated }) => {
    if (!calibrated) return [];
    const change = (before: FoldEstimate, after: FoldEstimate): string =>
      `${cell(before.mean)} > ${cell(after.mean)}`;
    const decisions = tuned
      ? [
          thresholdFigure(tuned.threshold),
          ...(['precision', 'recall', 'f1'] as const).map((each) =>
            change(metrics[each], tuned.metrics[each]),
          ),
        ]
      : [];
    return [[name, model, ...decisions, change(metrics.brier, calibrated.metrics.brier)]];
  });
  if (rows.length === 0) return [];
  const [title, heading] =
    positive === null
      ? ['Raw > calibrated:', []]
      : [
          `At 0.5 > at the threshold for ${thresholdGoal}; Brier raw > calibrated:`,
          ['threshold', 'precision', 'recall', 'F1'],
        ];
  return ['', title, ...alignedLines([['method', 'model', ...heading, 'Brier'], ...rows], 2)];
}

function foldLines(result: CompareResult): string[] {
  const heading = ['method', 'model', ...result.split.folds.map(({ name }) => shown(name))];
  const rows = result.candidates.map((candidate) => [
    candidate.name,
    candidate.model,
    ...rankedEstimate(candidate, result).folds.map(cell),
  ]);
  return ['', `By fold, ${METRIC_TITLES[result.rankBy]}:`, ...alignedLines([heading, ...rows], 2)];
}

function noteLines({ candidates }: CompareResult): string[] {
  const notes = new Map<string, string>();
  for (const candidate of candidates) {
    for (const { code, message } of candidate.warnings)
      if (!notes.has(message)) notes.set(message, `${candidateTitle(candidate)}: ${message} [${code}]`);
  }
  return notes.size === 0
    ? []
    : ['', 'Notes:', ...[...notes.values()].flatMap((note) => wrapped(note, '  '))];
}

export function comparisonLines(result: CompareResult, perFold = false): string[] {
  const { verdict } = result;
  const byModel = verdict.byModel.filter(({ baseline }) => baseline !== null);
  return [
    ...openingLines(result),
    '',
    ...rankingLines(result),
    ...(perFold ? foldLines(result) : []),
    ...tuningLines(result),
    ...noteLines(result),
    ...(verdict.byModel.length > 1
      ? byModel.flatMap(({ model, message }) => [
          '',
          `If you are tied to ${model}:`,
          ...wrapped(message, '  '),
        ])
      : []),
    '',
    'Verdict:',
    ...wrapped(verdict.message, '  '),
  ];
}
