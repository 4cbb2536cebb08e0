import { readFileSync } from 'node:fs';
import { quote } from '@ballast/core';
import { InputError, type Policy, auditFile, parsePolicy } from '@ballast/engine';
import { auditLines } from './audit-report.ts';
import { type TableFlags, inputOf, tableOptionsOf, withRunOptions } from './invocation.ts';
import { report, shown } from './report.ts';

export interface AuditFlags extends TableFlags {
  baseline?: string;
  test?: string;
  slice?: string[];
  policy?: string;
  seed?: number;
  html?: string;
}

const POLICY_FAILED = 1;

function readPolicy(path: string): Policy {
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new InputError(
      'BAD_POLICY',
      `The policy ${quote(path)} cannot be read: ${quote((error as Error).message)}. It should be JSON, such as {"maxImbalanceRatio": 100}.`,
    );
  }
  return parsePolicy(content);
}

export async function audit(file: string, flags: AuditFlags): Promise<void> {
  const { baseline, test, slice, policy, seed, html, json } = flags;
  if ([file, baseline, test].filter((name) => name === '-').length > 1) {
    throw new InputError('BAD_PARAMETER', 'Only one file can come from standard input. Name the others.');
  }
  const request = {
    input: inputOf(file),
    table: tableOptionsOf(flags),
    baseline: baseline === undefined ? undefined : inputOf(baseline),
    test: test === undefined ? undefined : inputOf(test),
    policy: policy === undefined ? undefined : readPolicy(policy),
    slices: slice,
    seed,
    html,
  };
  const result = await withRunOptions(flags, (run) => auditFile(request, run));
  if (!result.passed) process.exitCode = POLICY_FAILED;
  report(result, json, () => [
    ...auditLines(result),
    ...(html === undefined ? [] : [`Wrote ${shown(html)}.`]),
  ]);
}
