import { quote } from '../../problems.ts';
import { type Finding, finding } from '../finding.ts';
import type { SchemaChange } from '../report.ts';
import type { Snapshot } from '../snapshot.ts';

export function schemaChanges(baseline: Snapshot, current: Snapshot): SchemaChange[] {
  const [was, is] = [baseline, current].map(
    ({ columns }) => new Map(columns.map(({ name, holds }) => [name, holds])),
  );
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((column): SchemaChange[] => {
    const [before, after] = [was.get(column) ?? null, is.get(column) ?? null];
    if (!is.has(column)) return [{ column, change: 'removed', before, after }];
    if (!was.has(column)) return [{ column, change: 'added', before, after }];
    return before && after && before !== after ? [{ column, change: 'retyped', before, after }] : [];
  });
}

export function schemaFinding({ column, change, before, after }: SchemaChange): Finding {
  const what = { added: 'is new', removed: 'is gone', retyped: `held ${before}, and now holds ${after}` }[
    change
  ];
  return finding({
    code: 'SCHEMA_CHANGE',
    severity: change === 'added' ? 'info' : 'warning',
    column,
    subject: [column, change],
    message: `Column ${quote(column)} ${what}.`,
    remedy: 'Check the export, and whatever reads these columns.',
  });
}
