import { type Execution, outputRowCount } from '@ballast/core';
import {
  type Destination,
  type OutputFormat,
  type PlanOrder,
  type Source,
  writeTable,
} from '@ballast/formats';
import type { ReadOptions } from '../options.ts';

export interface WrittenFile {
  format: OutputFormat;
  rows: number;
  /** The options that read this file back, such as for `convertFile`. */
  readOptions: ReadOptions;
}

export async function writeOutput(
  source: Source,
  order: PlanOrder,
  destination: Destination,
  execution: Execution,
): Promise<WrittenFile> {
  const settings = await writeTable(source, order, destination, execution);
  const readOptions = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  return { format: destination.format, rows: outputRowCount(order.plan), readOptions };
}
