import { type BalanceSummary, type Labels, type Plan, outputRowCount } from '@ballast/core';
import type { Batch, Rows } from '@ballast/formats';

const BATCH_ROWS = 2 ** 15;

function* stretches(rowCount: number): Generator<[from: number, to: number]> {
  for (let from = 0; from < rowCount; from += BATCH_ROWS) yield [from, Math.min(from + BATCH_ROWS, rowCount)];
}

interface ProvenancePart {
  kind: string;
  sources: Int32Array;
  segments?: { neighbors: Int32Array; gaps: Float64Array };
  step?: number;
}

/** Where each output row came from, in the output's order, and then the rows that were removed. */
export function provenanceRows(plan: Plan): Rows {
  const parts: ProvenancePart[] = [
    { kind: 'original', sources: plan.kept },
    ...plan.added,
    ...plan.removed.map(({ step, ids }) => ({ kind: 'removed', sources: ids, step })),
  ];
  function* batches(): Generator<Batch> {
    let outputRow = 0;
    for (const { kind, sources, segments, step = NaN } of parts) {
      for (const [from, to] of stretches(sources.length)) {
        const filled = (value: number) => new Float64Array(to - from).fill(value);
        const part = (values?: Int32Array | Float64Array) =>
          values ? new Float64Array(values.subarray(from, to)) : filled(NaN);
        yield [
          kind === 'removed' ? filled(NaN) : filled(0).map((_, row) => outputRow + row),
          Array.from({ length: to - from }, () => kind),
          part(sources),
          part(segments?.neighbors),
          part(segments?.gaps),
          filled(step),
        ];
        outputRow += to - from;
      }
    }
  }
  return {
    names: ['output_row', 'kind', 'source_row', 'neighbor_row', 'gap', 'step'],
    storage: (['integer', 'text', 'integer', 'integer', 'number', 'integer'] as const).map((type) => ({
      type,
    })),
    rowCount: parts.reduce((total, { sources }) => total + sources.length, 0),
    batches,
  };
}

/** The weight of each output row's class. An unlabelled row weighs nothing. */
export function weightRows(plan: Plan, { names, codes }: Labels, { classWeights }: BalanceSummary): Rows {
  const byLabel = new Map(classWeights.map(({ label, weight }) => [label, weight]));
  const weightOf = (code: number) => byLabel.get(names[code]) ?? 0;
  function* batches(): Generator<Batch> {
    for (const [from, to] of stretches(plan.kept.length)) {
      yield [new Float64Array(plan.kept.subarray(from, to)).map((row) => weightOf(codes[row]))];
    }
    for (const { ids, classCode } of plan.added) {
      for (const [from, to] of stretches(ids.length))
        yield [new Float64Array(to - from).fill(weightOf(classCode))];
    }
  }
  return { names: ['weight'], storage: [{ type: 'number' }], rowCount: outputRowCount(plan), batches };
}
