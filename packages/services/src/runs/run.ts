import type { Lane } from '@ballast/queue';
import type { Row, Tables } from '@ballast/store';
import type { RunKindName, RunShapes } from '../kinds/shapes.ts';

export const RUN_STATUSES = ['QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];
export const ACTIVE_STATUSES: RunStatus[] = ['QUEUED', 'RUNNING'];

/** A part has no lane of its own: its job is a child of its flow's. */
export type RunLane = Lane | 'part';

export interface Failure {
  code: string;
  message: string;
  field?: string;
  /** False for bad input, which would fail again. */
  retryable: boolean;
}

export interface Progress {
  share: number;
}

type Documents = 'kind' | 'lane' | 'request' | 'progress' | 'result' | 'failure';

export interface RunOf<Kind extends RunKindName> extends Omit<Row<'Run'>, Documents> {
  kind: Kind;
  lane: RunLane;
  request: RunShapes[Kind]['request'];
  progress: Progress | null;
  result: RunShapes[Kind]['result'] | null;
  failure: Failure | null;
}

export type Run = { [Kind in RunKindName]: RunOf<Kind> }[RunKindName];

export type RunOutput = Row<'RunOutput'>;

/** Retention moves the records of a run's outputs into its result, where they point at no file. */
export function droppedOutputsOf({ result }: { result: unknown }): RunOutput[] {
  return (result as { droppedOutputs?: RunOutput[] } | null)?.droppedOutputs ?? [];
}

export function asRun(row: Row<'Run'>): Run {
  return row as unknown as Run;
}

export function isActive({ status }: Pick<Run, 'status'>): boolean {
  return ACTIVE_STATUSES.includes(status);
}

export async function findRun(tables: Tables, id: string): Promise<Run | null> {
  const row = await tables.Run.first({ id });
  return row && asRun(row);
}
