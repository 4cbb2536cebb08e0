import { writeFileSync } from 'node:fs';
import { type Execution, type Warning, entryBeside } from '@ballast/core';
import type { InputFormat } from '../column-types.ts';
import { appendBlocks } from '../files/ordered-output.ts';
import { newRowBlocks } from '../new-row-blocks.ts';
import type {
  Batch,
  ColumnProfile,
  ColumnRequest,
  ColumnStorage,
  LabelChange,
  PlanOrder,
  ReadSettings,
  SeparatorName,
  Source,
} from '../source.ts';
import { POINT } from '../values/number-writer.ts';
import { type ScannedRows, delimitedBatches } from './batches.ts';
import type { DelimitedFile } from './delimited-file.ts';
import { COMMA, SEPARATORS, TAB } from './fields.ts';
import { type DelimitedProfile, readDelimitedColumns } from './read-columns.ts';
import { relabelRows } from './relabel-rows.ts';
import { indexRows, rowsPerBlock } from './row-index.ts';
import { writeRows } from './write-rows.ts';

export interface DelimitedTable extends DelimitedFile {
  readonly format: InputFormat;
  readonly headerCells?: readonly string[];
  /** The header as the file has it, with its line end. Empty if there is none. */
  readonly headerLine: Buffer;
  readonly lineEnd: Buffer;
  readonly warnings: Warning[];
}

/** Enough to tell booleans, in all their spellings, from other text. */
const LEVELS_FOR_TYPE = 32;

export class DelimitedSource implements Source {
  readonly format: InputFormat;
  readonly names: readonly string[];
  readonly headerCells: readonly string[] | undefined;
  readonly rowCount: number;
  readonly warnings: Warning[];
  readonly #table: DelimitedTable;
  readonly #profiles: DelimitedProfile[];

  constructor(table: DelimitedTable, profiles: DelimitedProfile[] = []) {
    this.format = table.format;
    this.names = table.names;
    this.headerCells = table.headerCells;
    this.rowCount = table.index.starts.length;
    this.warnings = table.warnings;
    this.#table = table;
    this.#profiles = profiles;
  }

  get nativeLayouts(): string[] {
    const { format, index, context } = this.#table;
    if (format !== 'csv') return [];
    if (index.dialect.separator !== TAB) return ['csv'];
    return /\.(?:tsv|tab)(?:\.gz)?$/i.test(context.name) ? ['tsv'] : ['csv', 'tsv'];
  }

  get textSettings(): ReadSettings {
    const { index } = this.#table;
    const names = Object.keys(SEPARATORS) as SeparatorName[];
    return {
      header: this.headerCells !== undefined,
      separator: names.find((name) => SEPARATORS[name] === index.dialect.separator),
      decimalMark: this.#sharedMark(),
    };
  }

  #sharedMark(): ReadSettings['decimalMark'] {
    const marks = new Set(this.#profiles.flatMap(({ mark }) => mark));
    return marks.size === 1 ? [...marks][0] : undefined;
  }

  async readColumns(requests: readonly ColumnRequest[], execution: Execution): Promise<ColumnProfile[]> {
    const profiles = await readDelimitedColumns(this.#table, requests, this.warnings, execution);
    requests.forEach(({ index }, place) => (this.#profiles[index] ??= profiles[place]));
    return profiles;
  }

  async storage(execution: Execution): Promise<ColumnStorage[]> {
    const unread = [...this.names.keys()].filter((index) => !this.#profiles[index]);
    await this.readColumns(
      unread.map((index) => ({ index, readAs: 'found', mostLevels: LEVELS_FOR_TYPE })),
      execution,
    );
    return this.#profiles;
  }

  batches(purpose: 'typed' | 'verbatim' | 'display'): Iterable<Batch> {
    return delimitedBatches(this.scannedRows(), purpose === 'typed');
  }

  scannedRows(): ScannedRows {
    return {
      index: this.#table.index,
      profiles: this.#profiles.map(({ type, wide, mark }) => ({ type, wide, mark })),
    };
  }

  async writePlan(order: PlanOrder, path: string, execution: Execution): Promise<void> {
    const { index, headerLine, lineEnd } = this.#table;
    await this.storage({ ...execution, onProgress: undefined });
    const blockRows = rowsPerBlock(index);
    const newBlocks = newRowBlocks(order.plan, blockRows);
    const styles = this.#profiles.map(({ mark, whole = false, hasUnits = false }) => ({
      mark: mark === 'point' ? POINT : COMMA,
      whole,
      hasUnits,
    }));
    writeFileSync(path, headerLine);
    const job = {
      entry: entryBeside(import.meta.url, 'delimited'),
      task: writeRows,
      input: { ...order, index, lineEnd: Uint8Array.from(lineEnd), blockRows, newBlocks, styles },
      blockCount: Math.ceil(order.plan.kept.length / blockRows) + newBlocks.length,
    };
    await appendBlocks(path, job, execution);
  }

  async reopen(path: string): Promise<DelimitedSource> {
    const table = this.#table;
    const layout = { dialect: table.index.dialect, dataStart: table.headerLine.length, keepsEmpty: true };
    const { index } = await indexRows({ path, cut: false }, layout, table.context);
    return new DelimitedSource({ ...table, index }, [...this.#profiles]);
  }

  async relabel(change: LabelChange, path: string, execution: Execution): Promise<Source> {
    const { index, headerLine, lineEnd, context } = this.#table;
    const unwatched = { ...execution, onProgress: undefined };
    await this.storage(unwatched);
    const blockRows = rowsPerBlock(index);
    writeFileSync(path, headerLine);
    const job = {
      entry: entryBeside(import.meta.url, 'delimited'),
      task: relabelRows,
      input: { ...change, index, lineEnd: Uint8Array.from(lineEnd), blockRows },
      blockCount: Math.ceil(this.rowCount / blockRows),
    };
    await appendBlocks(path, job, execution);

    const copy = await this.reopen(path);
    // Read alone, the column could not show the file's decimal mark.
    const settings = { ...context.settings, decimalMark: this.#profiles[change.column].mark };
    const file = { ...copy.#table, context: { ...context, settings } };
    const request = { index: change.column, readAs: 'codes' as const, mostLevels: Infinity };
    [copy.#profiles[change.column]] = await readDelimitedColumns(file, [request], [], unwatched);
    return copy;
  }
}
