import { styleText } from 'node:util';
import {
  type AuditResult,
  type FindingGroup,
  type Slicing,
  counted,
  findingGroups,
  percent,
  quote,
  rounded,
  verdictText,
} from '@ballast/core';
import { alignedLines, grouped, shown } from './report.ts';

const BAR_WIDTH = 28;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const LISTED_ROWS = 30;
const LISTED_FINDINGS = 5;
const LISTED_COLUMNS = 5;
const LONGEST_NAME = 40;
const COLORS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

/** Any share above 0 leaves a mark. */
function bar(share: number): string {
  const eighths = Math.ceil(share * BAR_WIDTH * 8);
  return ('█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8]).padEnd(BAR_WIDTH);
}

function name(text: string): string {
  return shown(text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text);
}

function block(title: string, lines: readonly string[]): string[] {
  return lines.length === 0
    ? []
    : ['', styleText('bold', title), ...lines.map((line) => line && `  ${line}`)];
}

/** A long table keeps both of its ends, where the largest and the rarest classes are. */
function tableLines(heading: string[], rows: string[][], textColumns?: number): string[] {
  const hidden = Math.max(0, rows.length - LISTED_ROWS);
  const [top, ...lines] = alignedLines([heading, ...rows.toSpliced(LISTED_ROWS / 2, hidden)], textColumns);
  if (hidden > 0) lines.splice(LISTED_ROWS / 2, 0, `… ${grouped(hidden)} more`);
  return [styleText('dim', top), ...lines];
}

function balanceLines({ classes, grade, imbalanceRatio, majorityAccuracy, entropy }: AuditResult): string[] {
  if (classes.length === 0) return [];
  const rows = classes.map(({ label, count, share, weight }) => [
    name(label),
    bar(share / classes[0].share),
    grouped(count),
    percent(share),
    rounded(weight),
  ]);
  return block(`Balance: ${grade}`, [
    ...tableLines(['class', '', 'rows', 'share', 'weight'], rows, 2),
    `Imbalance ratio ${rounded(imbalanceRatio!)}, entropy ${rounded(entropy!)}, majority accuracy ${percent(majorityAccuracy!)}.`,
  ]);
}

function difficultyLines({ difficulty, columns }: AuditResult): string[] {
  if (!difficulty) return [];
  const points = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = difficulty.classes.map(({ label, safe, borderline, rare, outlier, neighborError: error }) => [
    name(label),
    ...[safe, borderline, rare, outlier, error].map(({ share }) => points(share)),
    error.low < error.high ? `${points(error.low)} to ${points(error.high)}` : 'exact',
  ]);
  const telling = columns
    .filter(({ overlap }) => overlap !== null)
    .sort((left, right) => left.overlap! - right.overlap!)
    .slice(0, LISTED_COLUMNS)
    .map((column) => `${name(column.name)} ${Math.round(100 * column.overlap!)}%`);
  return block('Difficulty, by five nearest neighbours', [
    ...tableLines(['class', 'safe', 'borderline', 'rare', 'outlier', '1-NN error', '95% interval'], rows),
    ...(telling.length > 0 ? [`Least class overlap: ${telling.join(', ')}.`] : []),
  ]);
}

function driftLines({ drift }: AuditResult): string[] {
  if (!drift) return [];
  const rows = drift.classes.map(({ label, status, baselineShare, share, rateRatio, low, high }) => [
    name(label),
    status,
    percent(baselineShare),
    percent(share),
    rateRatio === null ? '' : rounded(rateRatio),
    high === null ? '' : `${rounded(low)} to ${rounded(high)}`,
  ]);
  const heading = ['class', '', 'baseline', 'now', 'rate ratio', '99% interval'];
  return block(
    `Drift from a baseline of ${counted(drift.baselineRows, 'row')}`,
    tableLines(heading, rows, 2),
  );
}

function slicingLines({ column, label, rate, slices }: Slicing): string[] {
  const highest = Math.max(...slices.map((slice) => slice.rate)) || 1;
  const rows = slices.map((slice) => [
    slice.value === null ? '(missing)' : name(slice.value),
    bar(slice.rate / highest),
    grouped(slice.rows),
    percent(slice.rate),
    slice.standing === 'usual' ? '' : slice.standing,
  ]);
  const title = `Class ${quote(label)} by ${quote(column)}: ${percent(rate)} overall`;
  return block(title, tableLines(['slice', '', 'rows', 'rate', ''], rows, 2));
}

function groupLines({ code, severity, standing, remedy, findings }: FindingGroup): string[] {
  const heading = `${styleText(COLORS[severity], severity)} ${code}${{ fails: ' (fails the policy)', accepted: ' (accepted)', open: '' }[standing]}`;
  const details = findings.slice(0, LISTED_FINDINGS).flatMap(({ id, message, exampleRows, reason }) => {
    const examples = exampleRows.length > 0 ? `, rows ${exampleRows.join(', ')}` : '';
    return [
      message,
      reason ? `  Reason: ${shown(reason)}` : styleText('dim', `  id ${JSON.stringify(id)}${examples}`),
    ];
  });
  const hidden = findings.length - LISTED_FINDINGS;
  if (hidden > 0) details.push(`… ${hidden} more, which --json and --html list.`);
  if (standing !== 'accepted') details.push(`→ ${remedy}`);
  return ['', heading, ...details.map((line) => `  ${line}`)];
}

function verdictLines(result: AuditResult): string[] {
  const { passed, violations, unusedAcceptances } = result;
  const hidden = violations.length - LISTED_ROWS;
  return [
    '',
    `${passed ? styleText(['bold', 'green'], 'PASSED') : styleText(['bold', 'red'], 'FAILED')}  ${verdictText(result)}`,
    ...violations.slice(0, LISTED_ROWS).map(({ id, message }) => `  ${message} [${id}]`),
    ...(hidden > 0 ? [`  … ${hidden} more`] : []),
    ...unusedAcceptances.map((id) => `  The policy accepts ${quote(id)}, which this audit did not find.`),
  ];
}

export function auditLines(result: AuditResult): string[] {
  const { rows, columnCount, classes, testOverlap } = result;
  return [
    `${counted(rows, 'row')}, ${counted(columnCount, 'column')} and the label, ${counted(classes.length, 'class', 'classes')}`,
    ...balanceLines(result),
    ...difficultyLines(result),
    ...driftLines(result),
    ...result.slicings.flatMap(slicingLines),
    ...block(
      'Test set',
      testOverlap
        ? [
            `It shares ${grouped(testOverlap.sharedRows)} of its ${counted(testOverlap.testRows, 'row')} with this file.`,
          ]
        : [],
    ),
    ...block('Findings (example rows count from 0)', findingGroups(result).flatMap(groupLines).slice(1)),
    ...verdictLines(result),
  ];
}
