import * as z from 'zod';
import { InputError, type Warning, quote, quoteList } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import { Table } from '../table/table.ts';
import { type Execution, portion } from '../threads/blocks.ts';
import { balanceFindings, measureBalance } from './checks/balance.ts';
import { measureDifficulty } from './checks/difficulty.ts';
import { missingLabels } from './checks/missing-labels.ts';
import { repeatedRows } from './checks/repeated-rows.ts';
import { similarLabels } from './checks/similar-labels.ts';
import { sliceRates } from './checks/slices.ts';
import { smallClasses } from './checks/small-classes.ts';
import { type TestSet, measureTestOverlap } from './checks/test-overlap.ts';
import { type ClassRows, groupByClass, totalRows } from './classes.ts';
import { auditColumns } from './columns.ts';
import { measureDrift } from './drift.ts';
import { listFindings } from './finding.ts';
import { type Policy, type PolicyInput, parsePolicy } from './policy.ts';
import { AUDIT_FORMAT_VERSION, type AuditReport } from './report.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';
import { type PolicyVerdict, evaluatePolicy } from './verdict.ts';

export interface AuditSettings {
  /** Columns in whose slices the rare classes' rates are checked. */
  slices?: readonly string[];
  policy?: PolicyInput;
  /** Picks the sampled rows. The default is 0. */
  seed?: number;
}

export interface AuditOptions extends AuditSettings, Execution {
  /** An earlier version to measure drift against. */
  baseline?: Table;
  /** A test set, to look for rows that the table shares with it. */
  test?: Table;
}

export type AuditResult = AuditReport & PolicyVerdict;

export interface ParsedAuditSettings {
  slices: string[];
  policy: Policy;
  seed: number;
}

const MOST_SLICED_COLUMNS = 10;

const settingsSchema = z.strictObject({
  slices: z.array(z.string()).max(MOST_SLICED_COLUMNS).default([]),
  policy: z.unknown().optional(),
  seed: z.int().default(0),
  threads: z.int().min(1).optional(),
});

export function parseAuditSettings(given: AuditSettings & Pick<Execution, 'threads'>): ParsedAuditSettings {
  const { slices, seed } = parseOptions(settingsSchema, given, { subject: 'the audit' });
  return { slices, seed, policy: parsePolicy(given.policy ?? {}) };
}

export function baselineSnapshot(table: Table, seed: number): Snapshot {
  return takeSnapshot(table, groupByClass(table.labels, seed));
}

function slicesBy(
  name: string,
  { columns }: Table,
  classes: readonly ClassRows[],
): ReturnType<typeof sliceRates> {
  const column = columns.find((each) => each.name === name);
  if (column?.cells) return sliceRates(column, column.cells, classes);
  const names = columns.filter(({ cells }) => cells).map((each) => each.name);
  throw new InputError(
    'NO_SUCH_COLUMN',
    `Rows cannot be sliced by ${quote(name)}. Name one of ${quoteList(names)}.`,
    'slices',
  );
}

/** `audit` with its settings checked, and its baseline already reduced to a snapshot. */
export async function auditTable(
  table: Table,
  { slices, policy, seed, baseline, test }: ParsedAuditSettings & { baseline?: Snapshot; test?: TestSet },
  execution: Execution,
): Promise<AuditResult> {
  execution.signal?.throwIfAborted();
  const classes = groupByClass(table.labels, seed);
  const balance = measureBalance(classes);
  const unlabelledRows = table.rowCount - totalRows(classes);
  const warnings: Warning[] = [];
  if (policy.maxRateShift !== undefined && !baseline) {
    const message = "There is no baseline, so the policy's maxRateShift was not checked.";
    warnings.push({ code: 'NO_BASELINE', message });
  }
  // The checks that can refuse their input come before the slow ones.
  const sliced = [...new Set(slices)].flatMap((name) => slicesBy(name, table, classes));
  const shared = test && measureTestOverlap(table, test);
  const drifted = baseline && measureDrift(baseline, table, classes, seed);
  const repeats = repeatedRows(table, classes);
  const columns = await auditColumns(table, classes, seed, portion(execution, 0.1, 0.6));
  const neighbors = await measureDifficulty(table, classes, portion(execution, 0.6, 1)).catch(
    (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      warnings.push({ code: error.code, message: `Difficulty was not measured. ${error.message}` });
    },
  );

  const report: AuditReport = {
    formatVersion: AUDIT_FORMAT_VERSION,
    seed,
    rows: table.rowCount,
    unlabelledRows,
    ...balance,
    findings: listFindings([
      ...balanceFindings(balance),
      ...smallClasses(classes),
      ...similarLabels(classes),
      ...missingLabels(table.labels, unlabelledRows),
      ...repeats,
      ...[columns, neighbors, shared, drifted, ...sliced].flatMap((part) => part?.findings ?? []),
    ]),
    difficulty: neighbors?.difficulty ?? null,
    slicings: sliced.map(({ slicing }) => slicing),
    testOverlap: shared?.testOverlap ?? null,
    drift: drifted?.drift ?? null,
    columnCount: table.columns.length,
    columns: columns.columns,
    warnings,
  };
  execution.onProgress?.(1);
  return { ...evaluatePolicy(report, policy), ...report };
}

/** Audits a table in memory, and judges it by a policy. The same table and seed give the same result. */
export async function audit(table: Table, options: AuditOptions = {}): Promise<AuditResult> {
  const { baseline, test, signal, onProgress, ...given } = options;
  if (![table, baseline ?? table, test ?? table].every((each) => each instanceof Table)) {
    throw new InputError(
      'BAD_SHAPE',
      'audit takes Tables. Make one with Table.fromMatrix, Table.fromColumns or readTable, or give files to auditFile.',
    );
  }
  const settings = parseAuditSettings(given);
  return auditTable(
    table,
    { ...settings, test, baseline: baseline && baselineSnapshot(baseline, settings.seed) },
    { threads: given.threads, signal, onProgress },
  );
}
