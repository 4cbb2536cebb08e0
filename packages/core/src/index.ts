export { type NewCells, fillNewCells } from './plan/new-cells.ts';
export { type AddedRows, type Plan, type RemovedRows, outputRowCount, planOfRows } from './plan/plan.ts';
export { InputError, type Warning, counted, quote, quoteList } from './problems.ts';
export {
  type Cells,
  type Column,
  type ColumnRole,
  FEATURE_ROLES,
  type FeatureColumn,
  PASSIVE_ROLES,
  cellAt,
  isFeature,
} from './table/column.ts';
export {
  type ClassCount,
  type Labels,
  UNLABELLED,
  classOfCell,
  classSizes,
  countClasses,
  imbalanceRatio,
  mergeLabels,
} from './table/labels.ts';
export { Table } from './table/table.ts';
export {
  type BlockTask,
  type Execution,
  portion,
  runBlocks,
  serveBlocks,
  threadCount,
} from './threads/blocks.ts';
export { entryBeside } from './threads/entry.ts';
export { sharedArray } from './threads/shared-arrays.ts';
