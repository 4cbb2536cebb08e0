import type { Table } from '../table/table.ts';
import { classDrift, classDriftFindings } from './checks/class-drift.ts';
import { featureDrift, featureDriftFindings } from './checks/feature-drift.ts';
import { schemaChanges, schemaFinding } from './checks/schema-drift.ts';
import type { ClassRows } from './classes.ts';
import { EXAMPLE_ROWS, type Finding } from './finding.ts';
import type { Drift } from './report.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';

const LISTED_CHANGES = 100;

/** Exports write one value in several ways: pandas turns 1 into 1.0 as soon as a label is missing. */
function valueOf(label: string): string {
  return /^(?:true|false)$/i.test(label) ? label.toLowerCase() : label.replace(/(?<=^-?\d+)\.0+$/, '');
}

/** The baseline with its classes spelled as they are now. */
function respelled(baseline: Snapshot, classes: readonly ClassRows[]): Snapshot {
  const before = new Set(baseline.classes.map(({ label }) => label));
  const now = new Set(classes.map(({ label }) => label));
  const newSpellings = new Map(
    [...now].filter((label) => !before.has(label)).map((label) => [valueOf(label), label]),
  );
  const renamed = new Map<string, string>();
  for (const label of before) {
    const spelling = now.has(label) ? undefined : newSpellings.get(valueOf(label));
    if (spelling === undefined) continue;
    renamed.set(label, spelling);
    newSpellings.delete(valueOf(label));
  }
  const nameOf = (label: string): string => renamed.get(label) ?? label;
  return {
    ...baseline,
    classes: baseline.classes.map(({ label, count }) => ({ label: nameOf(label), count })),
    columns: baseline.columns.map((column) => ({
      ...column,
      samples: column.samples && new Map([...column.samples].map(([label, cells]) => [nameOf(label), cells])),
    })),
  };
}

export function measureDrift(
  earlier: Snapshot,
  table: Table,
  classes: readonly ClassRows[],
  seed: number,
): { drift: Drift; findings: Finding[] } {
  const baseline = respelled(earlier, classes);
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
