import type { Grid } from './grid.ts';
import { squaredDistance } from './metric.ts';

/** Rows to measure: a shared matrix, and the grid and metric that were fitted to its table. */
export interface Space {
  readonly grid: Grid;
  readonly matrix: Float64Array;
}

export function squaredDistanceIn({ grid, matrix }: Space, left: number, right: number): number {
  return squaredDistance(grid.metric, matrix, left, matrix, right);
}
