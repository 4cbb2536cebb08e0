import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type AuditResult,
  type AuditSettings,
  InputError,
  type Warning,
  auditTable,
  baselineSnapshot,
  parseAuditSettings,
  parseOptions,
  portion,
  quote,
} from '@ballast/core';
import { type FileSource, type Job, type RunOptions, openInput, runJob } from '../job.ts';
import { type TableOptions, tableOptionsSchema } from '../options.ts';
import { findColumn } from '../reading/find-column.ts';
import { loadSource } from '../reading/load-table.ts';
import { Outputs } from '../writing/outputs.ts';
import { loadBaseline, loadTestSet } from './other-files.ts';
import { auditPage } from './page.ts';

export interface AuditRequest extends AuditSettings {
  input: FileSource;
  table: TableOptions;
  /** An earlier version to measure drift against. It is read with `baselineTable`, or else with `table`. */
  baseline?: FileSource;
  baselineTable?: TableOptions;
  /** A test set, to look for rows that the input shares with it. It needs no labels. */
  test?: FileSource;
  /** Where to write the report as a page. */
  html?: string;
}

const LISTED_WARNINGS = 100;

function reservePage(path: string, outputs: Outputs): string {
  // This also keeps a mistyped command from replacing the baseline or the policy.
  if (/\.html?$/i.test(path)) return outputs.reserve(path, 'html');
  throw new InputError('BAD_OUTPUT_PATH', `${quote(path)} is no name for a page. End it in .html.`, 'html');
}

function stage(job: Job, from: number, to: number): Job {
  return { ...job, execution: portion(job.execution, from, to) };
}

/** Audits a file, and judges it by a policy. The same files and seed give the same result. */
export function auditFile(request: AuditRequest, run: RunOptions = {}): Promise<AuditResult> {
  const {
    input,
    table: givenTable,
    baseline: baselineFile,
    baselineTable,
    test: testFile,
    html,
    ...given
  } = request;
  return runJob(run, async (job) => {
    const settings = parseAuditSettings(given);
    const [options, baselineOptions] = [givenTable, baselineTable ?? givenTable].map((each) =>
      parseOptions(tableOptionsSchema, each, { subject: 'the table options' }),
    );
    const outputs = new Outputs(input, job);
    const pagePath = html === undefined ? undefined : reservePage(html, outputs);
    const source = await openInput(input, options, job);
    findColumn(source, options.label, 'label');
    const slices = settings.slices.map((name) => source.names[findColumn(source, name, 'slices')]);

    const baselineWarnings: Warning[] = [];
    const baselineShare = baselineFile === undefined ? 0 : 0.3;
    // Only a snapshot is kept, so that two large versions need not be in memory at once.
    const baseline =
      baselineFile !== undefined
        ? await loadBaseline(
            baselineFile,
            baselineOptions,
            stage(job, 0, baselineShare),
            baselineWarnings,
          ).then((table) => baselineSnapshot(table, settings.seed))
        : undefined;
    const { table, warnings } = await loadSource(source, options, stage(job, baselineShare, 0.6), () => ({
      wanted: 'all',
    }));
    const test =
      testFile !== undefined ? await loadTestSet(testFile, table, options, stage(job, 0.6, 0.65)) : undefined;
    const audited = await auditTable(
      table,
      { ...settings, slices, baseline, test },
      portion(job.execution, 0.65, 1),
    );
    const result = {
      ...audited,
      warnings: [...audited.warnings, ...warnings, ...baselineWarnings].slice(0, LISTED_WARNINGS),
    };
    if (pagePath)
      writeFileSync(pagePath, auditPage(result, basename(typeof input === 'string' ? input : input.name)));
    outputs.commit();
    return result;
  });
}
