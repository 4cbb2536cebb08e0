import { Table } from '../table/table.ts';
import { unpackLargeViews } from '../threads/large-views.ts';
import { noteSharedMemorySeen } from '../threads/shared-memory.ts';
import { evaluateUnit } from './evaluate-unit.ts';
import type { UnitResult } from './messages.ts';
import type { UnitOrder } from './run-units.ts';

export default function serveUnit({
  columns,
  labels,
  plan,
  unit,
  maxOutputRows,
  sharedBytes,
}: UnitOrder): Promise<UnitResult> {
  noteSharedMemorySeen(sharedBytes);
  return evaluateUnit(new Table(unpackLargeViews(columns), labels), plan, unit, {
    threads: 1,
    maxOutputRows,
  });
}
