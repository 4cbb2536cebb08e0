import type { Table } from '../table/table.ts';
import { classDrift, classDriftFindings } from './checks/class-drift.ts';
import { featureDrift, featureDriftFindings } from './checks/feature-drift.ts';
import { schemaChanges, schemaFinding } from './checks/schema-drift.ts';
import type { ClassRows } from './classes.ts';
import { EXAMPLE_ROWS, type Finding } from './finding.ts';
import type { Drift } from './report.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';

const LISTED_CHANGES = 100;

export function measureDrift(
  baseline: Snapshot,
  table: Table,
  classes: readonly ClassRows[],
  seed: number,
): { drift: Drift; findings: Finding[] } {
  const current = takeSnapshot(table, classes);
  const rates = classDrift(baseline.classes, current.classes);
  const changes = schemaChanges(baseline, current);
  const features = featureDrift(baseline, current, seed);
  const examples = new Map(classes.map(({ label, rows }) => [label, [...rows.subarray(0, EXAMPLE_ROWS)]]));
  return {
    drift: {
      baselineRows: baseline.rows,
      classes: rates,
      schemaChanges: changes.slice(0, LISTED_CHANGES),
      features: features.slice(0, LISTED_CHANGES),
    },
    findings: [
      ...classDriftFindings(rates, (label) => examples.get(label)!),
      ...changes.map(schemaFinding),
      ...featureDriftFindings(features),
    ],
  };
}
