import { appendFileSync, writeFileSync } from 'node:fs';
import type { Warning } from '@ballast/core';
import { nameColumns } from '../column-names.ts';
import type { InputFormat } from '../column-types.ts';
import type { Declared } from '../delimited/delimited-file.ts';
import type { DelimitedTable } from '../delimited/delimited-source.ts';
import { COMMA, LINE_FEED } from '../delimited/fields.ts';
import { readHead } from '../delimited/head.ts';
import { indexRows } from '../delimited/row-index.ts';
import { noRows } from '../refusals.ts';
import type { ReadContext } from '../source.ts';

const FLUSH_LENGTH = 2 ** 20;

/** A temporary CSV into which another format is rewritten, so that one reader and one writer serve them all. */
export class Spool {
  readonly path: string;
  #pending = '';

  constructor({ scratchPath }: ReadContext) {
    this.path = scratchPath();
    writeFileSync(this.path, '');
  }

  /** The fields are already spelled as CSV; an absent one is empty. */
  addRow(fields: readonly (string | undefined)[]): void {
    this.#pending += `${fields.join(',')}\n`;
    if (this.#pending.length >= FLUSH_LENGTH) this.flush();
  }

  flush(): void {
    appendFileSync(this.path, this.#pending);
    this.#pending = '';
  }

  /** Opens rows that were added without a header, from a format that names its columns. */
  async open(
    format: InputFormat,
    headerCells: string[],
    declared: Declared[],
    given: ReadContext,
  ): Promise<DelimitedTable> {
    this.flush();
    const { dateOrder, decimalMark } = given.settings;
    const context: ReadContext = { ...given, settings: { dateOrder, decimalMark, separator: 'comma' } };
    const file = { path: this.path, cut: false };
    const { index } = await indexRows(
      file,
      { dialect: { separator: COMMA, newline: LINE_FEED }, dataStart: 0 },
      context,
    );
    if (index.starts.length === 0) throw noRows(context.name);
    const warnings: Warning[] = [];
    return {
      format,
      index,
      names: nameColumns(headerCells, warnings),
      headerCells,
      headerLine: Buffer.alloc(0),
      lineEnd: Buffer.of(LINE_FEED),
      sample: readHead(file, context).records.map(({ cells }) => cells),
      declared,
      warnings,
      context,
    };
  }
}
