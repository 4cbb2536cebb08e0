import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditFile, balanceFile, inspectFile } from '@ballast/engine';
import type { Compute, Job } from '../runs/job.ts';

const rows = Array.from({ length: 100 }, (_, row) => `${(row * 37) % 101},${row % 5 ? 'no' : 'yes'}\n`);

/** Computes an import, an audit or a balance in the test's own process, on one fixed table. */
export const computeHere: Compute = async ({ kind, request, folder }) => {
  const [input, table] = [join(folder, 'fixed.csv'), { label: 'label' }];
  writeFileSync(input, `x,label\n${rows.join('')}`);
  if (kind === 'import') return { result: await inspectFile(input, table), outputs: [] };
  if (kind === 'audit') return { result: await auditFile({ input, table }), outputs: [] };
  const out = { name: 'data', format: 'csv', path: join(folder, 'out') } as const;
  const { recipe } = request as Job<'balance'>['request'];
  return { result: await balanceFile({ input, table, recipe, out }), outputs: [out] };
};
